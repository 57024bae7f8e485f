package java.util.concurrent.atomic;

/** Threads switch only at calls and backward branches, so a method with neither is atomic. */
public class AtomicStampedReference<V> {
    private volatile V value;
    private volatile int stamp;

    public AtomicStampedReference(V value, int stamp) {
        this.value = value;
        this.stamp = stamp;
    }

    public V getReference() {
        return value;
    }

    public int getStamp() {
        return stamp;
    }

    public V get(int[] holder) {
        holder[0] = stamp;
        return value;
    }

    public void set(V next, int nextStamp) {
        value = next;
        stamp = nextStamp;
    }

    public boolean compareAndSet(V expected, V next, int expectedStamp, int nextStamp) {
        if (value != expected || stamp != expectedStamp) {
            return false;
        }
        value = next;
        stamp = nextStamp;
        return true;
    }

    public boolean attemptStamp(V expected, int nextStamp) {
        if (value != expected) {
            return false;
        }
        stamp = nextStamp;
        return true;
    }
}
