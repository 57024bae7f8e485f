/** Seeded choices, and a digest of what they led to. */
class SeededSteps {
    static int seed = 20;
    static int digest;

    static int next(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 8) % bound;
    }

    static void note(Object result) {
        digest = digest * 31 + String.valueOf(result).hashCode();
    }
}
