package java.util.concurrent.atomic;

/** Threads switch only at calls and backward branches, so a method with neither is atomic. */
public class AtomicMarkableReference<V> {
    private volatile V value;
    private volatile boolean mark;

    public AtomicMarkableReference(V value, boolean mark) {
        this.value = value;
        this.mark = mark;
    }

    public V getReference() {
        return value;
    }

    public boolean isMarked() {
        return mark;
    }

    public V get(boolean[] holder) {
        holder[0] = mark;
        return value;
    }

    public void set(V next, boolean nextMark) {
        value = next;
        mark = nextMark;
    }

    public boolean compareAndSet(V expected, V next, boolean expectedMark, boolean nextMark) {
        if (value != expected || mark != expectedMark) {
            return false;
        }
        value = next;
        mark = nextMark;
        return true;
    }

    public boolean attemptMark(V expected, boolean nextMark) {
        if (value != expected) {
            return false;
        }
        mark = nextMark;
        return true;
    }
}
