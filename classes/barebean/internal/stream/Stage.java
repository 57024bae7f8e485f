package barebean.internal.stream;

/**
 * One step of a stream. A terminal operation pulls elements through the stages one at a time, in a Cursor
 * that has room for any type, so most stages serve all four kinds of stream and nothing is boxed.
 */
public abstract class Stage {
    Stage upstream;

    Stage(Stage upstream) {
        this.upstream = upstream;
    }

    /** Puts the next element in the cursor, or returns false at the end. */
    abstract boolean pull(Cursor into);

    /** How many elements remain, or -1 if only running the stages can tell. */
    long size() {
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
