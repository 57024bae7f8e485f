package barebean.vm;

/** The launch settings, the end of the run, and raw memory. */
public final class Vm {
    /** The security manager, or null. The classes that all firmware holds test it before they load Guard. */
    public static SecurityManager manager;

    private Vm() {}

    /** Ends the run at once. */
    public static native void halt(int status);

    /** Returns how many of the launch strings are arguments for main. */
    public static native int argumentCount();

    /** Returns how many pairs of a key and a value follow the arguments. */
    public static native int propertyCount();

    /** Returns a launch string. */
    public static native String argument(int index);

    /** Reads the word at an address, exactly once. */
    public static native int peek(int address);

    /** Writes the word at an address, exactly once. */
    public static native void poke(int address, int value);
}
