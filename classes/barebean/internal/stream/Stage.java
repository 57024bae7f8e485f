package barebean.internal.stream;

/**
 * One step of a stream. Its elements can be pulled one at a time, in a Cursor that has room for any type, so
 * most stages serve all four kinds of stream and nothing is boxed. A terminal operation on references or ints has
 * them fed to a sink instead, which the commonest stages do in their source's own loop.
 */
public abstract class Stage {
    Stage upstream;

    protected Stage(Stage upstream) {
        this.upstream = upstream;
    }

    /** Puts the next element in the cursor, or returns false at the end. */
    protected abstract boolean pull(Cursor into);

    /** Sends the sink what remains. Returns true if it wanted no more. */
    protected boolean feed(ObjectSink sink) {
        Cursor each = new Cursor(this, 0);
        try {
            do {
                if (!pull(each)) {
                    return false;
                }
            } while (!sink.take(each.object));
        } catch (Throwable failure) {
            abandon(failure);
            throw failure;
        }
        release();
        return true;
    }

    boolean feed(IntSink sink) {
        Cursor each = new Cursor(this, 0);
        try {
            do {
                if (!pull(each)) {
                    return false;
                }
            } while (!sink.take((int) each.integer));
        } catch (Throwable failure) {
            abandon(failure);
            throw failure;
        }
        release();
        return true;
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
