package barebean;

import barebean.internal.Guard;

/**
 * Random numbers from the chip's noise source. They are slow, so use them to seed a generator. The RP2040's
 * source is a ring oscillator, which is not fit for making keys.
 */
public final class HardwareRandom {
    private HardwareRandom() {
    }

    /**
     * Fills an array with random bytes.
     *
     * @param bytes the array
     * @throws HardwareException if the board has no noise source, or it yields nothing
     */
    public static void nextBytes(byte[] bytes) {
        check();
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) nextByte();
        }
    }

    /**
     * {@return 32 random bits}
     *
     * @throws HardwareException if the board has no noise source, or it yields nothing
     */
    public static int nextInt() {
        check();
        return nextByte() << 24 | nextByte() << 16 | nextByte() << 8 | nextByte();
    }

    /**
     * {@return 64 random bits}
     *
     * @throws HardwareException if the board has no noise source, or it yields nothing
     */
    public static long nextLong() {
        return (long) nextInt() << 32 | nextInt() & 0xffffffffL;
    }

    private static void check() {
        Guard.check("random", "");
        if (!exists()) {
            throw Hal.lacking("random number generator");
        }
    }

    private static int nextByte() {
        for (int attempts = 0;; attempts++) {
            int value = poll();
            if (value >= 0) {
                return value;
            }
            if (!Hal.linger(attempts)) {
                throw Hal.timeout("the random number generator");
            }
        }
    }

    static native boolean exists();

    private static native int poll();
}
