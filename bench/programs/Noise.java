/** The programs' input: a linear congruential generator. */
final class Noise {
    private int state;

    Noise(int seed) {
        state = seed;
    }

    int below(int bound) {
        state = state * 1664525 + 1013904223;
        return (state >>> 8) % bound;
    }
}
