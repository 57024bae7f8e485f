package barebean.internal.stream;

import java.util.Spliterator;

/** The current element of a chain of stages, and the base of their iterators and spliterators. */
public class Cursor {
    public Object object;
    /** An int or a long. */
    long integer;
    double real;
    final Stage stage;
    private final int flags;
    /** Whether hasNext has pulled an element that nobody has taken yet. */
    private boolean ready;

    Cursor(Stage stage, int flags) {
        this.stage = stage;
        this.flags = flags;
    }

    /** A terminal operation that calls the program between steps must abandon the stages if that throws. */
    final boolean step() {
        try {
            return stage.pull(this);
        } catch (Throwable failure) {
            stage.abandon(failure);
            throw failure;
        }
    }

    final boolean advance() {
        boolean found = hasNext();
        ready = false;
        return found;
    }

    public final boolean hasNext() {
        if (!ready) {
            ready = step();
        }
        return ready;
    }

    public final long estimateSize() {
        long size = stage.size();
        return size < 0 ? Long.MAX_VALUE : size;
    }

    public final int characteristics() {
        int sized = Spliterator.SIZED | Spliterator.SUBSIZED;
        return (flags & Spliterator.CONCURRENT) == 0 && stage.size() >= 0 ? flags | sized : flags & ~sized;
    }

    /** The stages behind a spliterator of the library's whose size can be trusted, or else null. */
    public static Stage stageOf(Spliterator<?> spliterator) {
        return spliterator instanceof Cursor cursor && (cursor.flags & Spliterator.CONCURRENT) == 0
                ? cursor.stage
                : null;
    }
}
