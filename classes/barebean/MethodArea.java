package barebean;

/**
 * The RAM that holds loaded classes and their translated code. It is apart from the heap, and a sealed image
 * needs none.
 */
public final class MethodArea {
    private MethodArea() {}

    /**
     * Returns the size that the board's description sets.
     *
     * @return the size in bytes
     */
    public static native int totalBytes();

    /**
     * Returns how much is free. A loader's share comes back at the first collection after its last use.
     *
     * @return the free bytes
     */
    public static native int freeBytes();
}
