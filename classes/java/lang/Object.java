package java.lang;

import barebean.vm.Brief;
import barebean.vm.Leaf;
import barebean.vm.Threads;

public class Object {
    public Object() {}

    @Leaf
    public final native Class<?> getClass();

    @Leaf
    public native int hashCode();

    public boolean equals(Object other) {
        return this == other;
    }

    protected Object clone() throws CloneNotSupportedException {
        if (!(this instanceof Cloneable)) {
            throw new CloneNotSupportedException(getClass().getName());
        }
        return copy();
    }

    @Brief
    private native Object copy();

    public String toString() {
        return getClass().getName().concat("@").concat(Integer.toHexString(hashCode()));
    }

    public final void notify() {
        Threads.signal(this, false);
    }

    public final void notifyAll() {
        Threads.signal(this, true);
    }

    public final void wait() throws InterruptedException {
        // Without waitNanos, this fits a new thread's stack.
        Threads.startWaiting(this, 0);
        if (!Threads.finishWaiting(this) && Thread.interrupted()) {
            throw new InterruptedException();
        }
    }

    public final void wait(long millis) throws InterruptedException {
        waitNanos(Threads.toNanos(millis, 0));
    }

    public final void wait(long millis, int nanos) throws InterruptedException {
        waitNanos(Threads.toNanos(millis, nanos));
    }

    private void waitNanos(long nanos) throws InterruptedException {
        Threads.startWaiting(this, nanos);
        if (!Threads.finishWaiting(this) && Thread.interrupted()) {
            throw new InterruptedException();
        }
    }

    /** Never called: there is no finalization. */
    @Deprecated
    protected void finalize() throws Throwable {}
}
