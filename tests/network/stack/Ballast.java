/** Fills the heap. A collection also trims the stacks of waiting threads, so any call of theirs may then fail. */
final class Ballast {
    static byte[] bytes;

    private Ballast() {}

    static void leave(int spare) {
        System.gc();
        for (int length = (int) Runtime.getRuntime().freeMemory() - spare; bytes == null && length > 0; length -= 4) {
            try {
                bytes = new byte[length];
            } catch (OutOfMemoryError tooLong) {
                // The array has a header too.
            }
        }
    }

    static long heapInUse() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
