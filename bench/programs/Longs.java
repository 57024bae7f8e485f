/** 64-bit arithmetic: a random generator, a hash, an integer square root, and a meter in fixed point. */
public class Longs {
    private long seed = 0x9E3779B97F4A7C15L;
    private long energy;
    private long average;

    long next() {
        seed ^= seed << 13;
        seed ^= seed >>> 7;
        seed ^= seed << 17;
        return seed;
    }

    static long mix(long hash, long value) {
        for (int shift = 0; shift < 64; shift += 8) {
            hash = (hash ^ value >>> shift & 0xFF) * 0x100000001B3L;
        }
        return hash;
    }

    static int squareRoot(long value) {
        long root = 0;
        for (long bit = 1L << 46; bit != 0; bit >>= 2) {
            if (value >= root + bit) {
                value -= root + bit;
                root = (root >> 1) + bit;
            } else {
                root >>= 1;
            }
        }
        return (int) root;
    }

    void accumulate(int millivolts, int milliamps, int microseconds) {
        long power = (long) millivolts * milliamps;
        energy += power * microseconds / 1_000_000;
        average += (power << 16) - average >> 4;
    }

    static int run(int samples) {
        Longs meter = new Longs();
        long hash = 0xCBF29CE484222325L;
        for (int i = 0; i < samples; i++) {
            long bits = meter.next();
            meter.accumulate((int) (bits & 0x3FFFF), (int) (bits >> 50), 900 + (int) (bits >>> 20 & 0xFF));
            hash = mix(hash, meter.energy + meter.average) + squareRoot(bits >>> 16);
        }
        return (int) (hash ^ hash >>> 32);
    }

    public static void main(String[] args) {
        new Stopwatch("Longs").stop(run(2000));
    }
}
