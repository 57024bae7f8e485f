package java.util;

import barebean.internal.Seeds;
import java.io.Serializable;
import java.util.random.RandomGenerator;

@SuppressWarnings("serial")
public class Random implements RandomGenerator, Serializable {
    private static final long MULTIPLIER = 0x5deece66dL;
    private static final long MASK = (1L << 48) - 1;

    private long state;
    private double spareGaussian;
    private boolean hasSpareGaussian;

    public Random() {
        this(Seeds.next());
    }

    public Random(long seed) {
        setSeed(seed);
    }

    public synchronized void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & MASK;
        hasSpareGaussian = false;
    }

    protected synchronized int next(int bits) {
        state = state * MULTIPLIER + 11 & MASK;
        return (int) (state >>> 48 - bits);
    }

    @Override
    public void nextBytes(byte[] bytes) {
        for (int i = 0, bits = 0; i < bytes.length; i++, bits >>= 8) {
            bits = i % 4 == 0 ? nextInt() : bits;
            bytes[i] = (byte) bits;
        }
    }

    @Override
    public int nextInt() {
        return next(32);
    }

    @Override
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive");
        }
        if ((bound & bound - 1) == 0) {
            return (int) ((long) bound * next(31) >> 31);
        }
        while (true) {
            int bits = next(31);
            int value = bits % bound;
            if (bits - value + bound - 1 >= 0) {
                return value;
            }
        }
    }

    @Override
    public long nextLong() {
        return ((long) next(32) << 32) + next(32);
    }

    @Override
    public boolean nextBoolean() {
        return next(1) != 0;
    }

    @Override
    public float nextFloat() {
        return next(24) * 0x1p-24f;
    }

    @Override
    public double nextDouble() {
        return (((long) next(26) << 27) + next(27)) * 0x1p-53;
    }

    @Override
    public synchronized double nextGaussian() {
        hasSpareGaussian = !hasSpareGaussian;
        if (!hasSpareGaussian) {
            return spareGaussian;
        }
        while (true) {
            double x = 2 * nextDouble() - 1;
            double y = 2 * nextDouble() - 1;
            double square = x * x + y * y;
            if (square < 1 && square != 0) {
                double factor = StrictMath.sqrt(-2 * StrictMath.log(square) / square);
                spareGaussian = y * factor;
                return x * factor;
            }
        }
    }
}
