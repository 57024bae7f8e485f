package java.util.random;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The default Gaussian and exponential values have Java SE's distributions, but not its sequences. */
public interface RandomGenerator {
    long nextLong();

    default boolean nextBoolean() {
        return nextInt() < 0;
    }

    default void nextBytes(byte[] bytes) {
        long bits = 0;
        for (int i = 0; i < bytes.length; i++, bits >>>= 8) {
            bits = i % 8 == 0 ? nextLong() : bits;
            bytes[i] = (byte) bits;
        }
    }

    default int nextInt() {
        return (int) (nextLong() >>> 32);
    }

    default int nextInt(int bound) {
        require(bound > 0, "bound must be positive");
        return nextInt(0, bound);
    }

    default int nextInt(int origin, int bound) {
        checkOrder(origin < bound);
        int span = bound - origin;
        while (true) {
            int bits = nextInt();
            if ((span & span - 1) == 0) {
                return origin + (bits & span - 1);
            }
            int value = span < 0 ? bits : origin + (bits >>> 1) % span;
            // The last, incomplete span would favour small values.
            if (span < 0 ? value >= origin && value < bound : (bits >>> 1) - value + bound - 1 >= 0) {
                return value;
            }
        }
    }

    default long nextLong(long bound) {
        require(bound > 0, "bound must be positive");
        return nextLong(0, bound);
    }

    default long nextLong(long origin, long bound) {
        checkOrder(origin < bound);
        long span = bound - origin;
        while (true) {
            long bits = nextLong();
            if ((span & span - 1) == 0) {
                return origin + (bits & span - 1);
            }
            long value = span < 0 ? bits : origin + (bits >>> 1) % span;
            if (span < 0 ? value >= origin && value < bound : (bits >>> 1) - value + bound - 1 >= 0) {
                return value;
            }
        }
    }

    default float nextFloat() {
        return (nextInt() >>> 8) * 0x1p-24f;
    }

    default float nextFloat(float bound) {
        require(bound > 0 && bound <= Float.MAX_VALUE, "bound must be finite and positive");
        return nextFloat(0, bound);
    }

    default float nextFloat(float origin, float bound) {
        checkOrder(origin < bound && bound - origin <= Float.MAX_VALUE);
        float value = nextFloat() * (bound - origin) + origin;
        return value < bound ? value : Math.nextDown(bound);
    }

    default double nextDouble() {
        return (nextLong() >>> 11) * 0x1p-53;
    }

    default double nextDouble(double bound) {
        require(bound > 0 && bound <= Double.MAX_VALUE, "bound must be finite and positive");
        return nextDouble(0, bound);
    }

    default double nextDouble(double origin, double bound) {
        checkOrder(origin < bound && bound - origin <= Double.MAX_VALUE);
        double value = nextDouble() * (bound - origin) + origin;
        return value < bound ? value : Math.nextDown(bound);
    }

    default double nextGaussian() {
        return Math.sqrt(2 * nextExponential()) * Math.cos(2 * Math.PI * nextDouble());
    }

    default double nextGaussian(double mean, double deviation) {
        require(!(deviation < 0), "standard deviation must be non-negative");
        return mean + deviation * nextGaussian();
    }

    default double nextExponential() {
        return 0 - Math.log(1 - nextDouble());
    }

    default IntStream ints() {
        return IntStream.generate(this::nextInt);
    }

    default IntStream ints(long size) {
        return ints().limit(checkSize(size));
    }

    default IntStream ints(int origin, int bound) {
        checkOrder(origin < bound);
        return IntStream.generate(() -> nextInt(origin, bound));
    }

    default IntStream ints(long size, int origin, int bound) {
        return ints(origin, bound).limit(checkSize(size));
    }

    default LongStream longs() {
        return LongStream.generate(this::nextLong);
    }

    default LongStream longs(long size) {
        return longs().limit(checkSize(size));
    }

    default LongStream longs(long origin, long bound) {
        checkOrder(origin < bound);
        return LongStream.generate(() -> nextLong(origin, bound));
    }

    default LongStream longs(long size, long origin, long bound) {
        return longs(origin, bound).limit(checkSize(size));
    }

    default DoubleStream doubles() {
        return doubles(0, 1);
    }

    default DoubleStream doubles(long size) {
        return doubles(size, 0, 1);
    }

    default DoubleStream doubles(double origin, double bound) {
        checkOrder(origin < bound && bound - origin <= Double.MAX_VALUE);
        return DoubleStream.generate(() -> nextDouble(origin, bound));
    }

    default DoubleStream doubles(long size, double origin, double bound) {
        return doubles(origin, bound).limit(checkSize(size));
    }

    private static long checkSize(long size) {
        require(size >= 0, "size must be non-negative");
        return size;
    }

    private static void checkOrder(boolean ordered) {
        require(ordered, "bound must be greater than origin");
    }

    private static void require(boolean condition, String complaint) {
        if (!condition) {
            throw new IllegalArgumentException(complaint);
        }
    }
}
