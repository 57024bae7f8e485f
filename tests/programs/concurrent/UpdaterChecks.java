import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;

/** Field updaters refuse the wrong fields, targets and values. */
public class UpdaterChecks extends NumberedChecks {
    static class Box {
        static volatile long shared;
        volatile long own;
        volatile String text;
        private volatile int hidden;
    }

    @SuppressWarnings({"rawtypes", "unchecked"})
    public static void main(String[] args) {
        kind(() -> AtomicLongFieldUpdater.newUpdater(Box.class, "shared") != null);
        show(() -> AtomicReferenceFieldUpdater.newUpdater(Box.class, long.class, "own") != null);
        show(() -> AtomicIntegerFieldUpdater.newUpdater(Box.class, "own") != null);
        kind(() -> AtomicIntegerFieldUpdater.newUpdater(Box.class, null) != null);
        kind(() -> AtomicLongFieldUpdater.newUpdater(Box.class, "own").get(null));
        kind(() -> AtomicIntegerFieldUpdater.newUpdater(Box.class, "hidden").incrementAndGet(new Box()));
        kind(() -> AtomicIntegerFieldUpdater.newUpdater(Stranger.class, "secret") != null);
        AtomicReferenceFieldUpdater text = AtomicReferenceFieldUpdater.newUpdater(Box.class, String.class, "text");
        kind(() -> text.compareAndSet(new Box(), "other", 1));
        kind(() -> text.get("no box"));
    }
}

class Stranger {
    private volatile int secret;
}
