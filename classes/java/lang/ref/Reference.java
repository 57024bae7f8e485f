package java.lang.ref;

public abstract class Reference<T> {
    // vm/model/object.h mirrors these fields. The collector clears the first and links through the second.
    private T referent;
    private Reference<?> discovered;

    /** Null once the reference has been enqueued, which happens only once. */
    ReferenceQueue<? super T> queue;

    /** The next reference in the queue, this one if it is the last, and null if it is in none. */
    Reference<?> next;

    Reference(T referent, ReferenceQueue<? super T> queue) {
        this.referent = referent;
        this.queue = queue;
    }

    public T get() {
        return referent;
    }

    public final boolean refersTo(T object) {
        return referent == object;
    }

    public void clear() {
        referent = null;
    }

    public boolean enqueue() {
        ReferenceQueue.deliverCleared();
        referent = null;
        return ReferenceQueue.deliver(this);
    }

    public boolean isEnqueued() {
        ReferenceQueue.deliverCleared();
        return next != null;
    }

    protected Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }

    /** A native, so that no compiler can drop the call or its argument. */
    public static native void reachabilityFence(Object object);
}
