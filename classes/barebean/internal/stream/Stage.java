package barebean.internal.stream;

import java.util.function.Predicate;

/**
 * One step of a stream. A terminal operation pulls elements through the stages one at a time, in a Cursor
 * that has room for any type, so most stages serve all four kinds of stream and nothing is boxed.
 */
public abstract class Stage {
    Stage upstream;

    protected Stage(Stage upstream) {
        this.upstream = upstream;
    }

    /** Puts the next element in the cursor, or returns false at the end. */
    protected abstract boolean pull(Cursor into);

    /** Pulls references until one matches. A source may do that in a loop of its own. */
    protected boolean pullMatching(Predicate<Object> predicate, Cursor into) {
        while (pull(into)) {
            if (predicate.test(into.object)) {
                return true;
            }
        }
        return false;
    }

    /** How many elements remain, or -1 if only running the stages can tell. */
    protected long size() {
        return -1;
    }

    /** Says that no more will be pulled, so that an inner stream of flatMap can be closed. */
    void release() {
        if (upstream != null) {
            upstream.release();
        }
    }

    /** The same, when an exception ends the pipeline. One from closing is added to that as suppressed. */
    void abandon(Throwable failure) {
        if (upstream != null) {
            upstream.abandon(failure);
        }
    }
}
