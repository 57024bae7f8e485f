package java.util.concurrent;

import java.util.Random;

/** All threads share one generator: with a single core there is nothing to contend for. */
@SuppressWarnings("serial")
public class ThreadLocalRandom extends Random {
    private static final ThreadLocalRandom SHARED = new ThreadLocalRandom();

    private ThreadLocalRandom() {}

    public static ThreadLocalRandom current() {
        return SHARED;
    }

    @Override
    public void setSeed(long seed) {
        if (SHARED != null) {
            throw new UnsupportedOperationException();
        }
        super.setSeed(seed);
    }
}
