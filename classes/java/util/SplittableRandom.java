package java.util;

import barebean.internal.Seeds;
import java.util.random.RandomGenerator;

/** Steele, Lea and Flood's SplitMix64. */
public final class SplittableRandom implements RandomGenerator {
    private final long gamma;
    private long state;

    public SplittableRandom() {
        this(Seeds.next());
    }

    public SplittableRandom(long seed) {
        this(seed, 0x9e3779b97f4a7c15L);
    }

    private SplittableRandom(long seed, long gamma) {
        state = seed;
        this.gamma = gamma;
    }

    private static long mix(long bits, int shift, long factor) {
        return (bits ^ bits >>> shift) * factor;
    }

    public SplittableRandom split() {
        long seed = nextLong();
        long odd = mix(mix(mix(state += gamma, 33, 0xff51afd7ed558ccdL), 33, 0xc4ceb9fe1a85ec53L), 33, 1) | 1;
        return new SplittableRandom(seed, Long.bitCount(odd ^ odd >>> 1) < 24 ? odd ^ 0xaaaaaaaaaaaaaaaaL : odd);
    }

    @Override
    public int nextInt() {
        return (int) (mix(mix(state += gamma, 33, 0x62a9d9ed799705f5L), 28, 0xcb24d0a5c88c35b3L) >>> 32);
    }

    @Override
    public long nextLong() {
        return mix(mix(mix(state += gamma, 30, 0xbf58476d1ce4e5b9L), 27, 0x94d049bb133111ebL), 31, 1);
    }
}
