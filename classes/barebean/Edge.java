package barebean;

/** The changes of level that a listener wants. */
public enum Edge {
    /** From low to high. */
    RISING,
    /** From high to low. */
    FALLING,
    /** Either way. */
    BOTH
}
