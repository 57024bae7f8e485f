package barebean.vm;

/** The scheduler's ways to wait. In each, a time of zero waits for ever. */
public final class Threads {
    private Threads() {}

    /** Releases the object's monitor and waits, unless the thread has been interrupted. */
    public static native void startWaiting(Object object, long nanos) throws IllegalMonitorStateException;

    /** Takes the monitor back, and returns whether a notification ended the wait. */
    public static native boolean finishWaiting(Object object);

    /** Notifies one of the object's waiters, or all. */
    public static native void signal(Object object, boolean all) throws IllegalMonitorStateException;

    /** Waits for a permit, an interrupt or the time. */
    public static native void park(long nanos);

    /** Gives the thread its permit. */
    public static native void unpark(Thread thread);

    /** Has a new thread forget the limits, the group, the loader and the locals of its maker. */
    public static native void disinherit(Thread thread);

    /** Returns a timeout in nanoseconds, checked as Object.wait and Thread.sleep check it. */
    public static native long toNanos(long millis, int nanos) throws IllegalArgumentException;
}
