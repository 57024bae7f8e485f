package barebean.vm;

/** The classes on the running thread's stack. A lambda counts as the class that wrote it. */
public final class Frames {
    private Frames() {}

    /** Returns the class that called the method that calls this one, directly or by reflection. */
    public static native Class<?> caller();

    /**
     * Returns the classes of the frames below the calling one, the newest first, and then the access
     * control context that the thread inherited, or null.
     *
     * @param asTraced true for the frames of a stack trace; false for all frames, but without immediate
     *     repeats, and with each frame of {@link Privileged} listed as its first argument
     */
    public static native Object[] list(boolean asTraced);
}
