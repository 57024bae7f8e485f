package barebean.internal;

/** Seeds for generators that were given none. hal/seed.h says where they come from. */
public final class Seeds {
    private Seeds() {}

    /** The bits of two calls are independent, but not fit for keys. */
    public static native long next();

    /** Fills the array with the noise of the computer that emulates the board, or returns false. */
    public static native boolean fromHost(byte[] bytes);
}
