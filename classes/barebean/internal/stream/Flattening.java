package barebean.internal.stream;

import java.util.stream.BaseStream;

/** Passes on the elements of the streams that come from upstream, and closes each. */
final class Flattening extends Stage {
    private BaseStream<?, ?> stream;
    private Stage inner;

    Flattening(Stage upstream) {
        super(upstream);
    }

    protected boolean pull(Cursor into) {
        while (stream == null || !inner.pull(into)) {
            closeInner();
            if (!upstream.pull(into)) {
                return false;
            }
            BaseStream<?, ?> next = (BaseStream<?, ?>) into.object;
            if (next != null) {
                inner = Pipeline.stageOf(next);
                stream = next;
            }
        }
        return true;
    }

    private void closeInner() {
        BaseStream<?, ?> finished = stream;
        if (finished != null) {
            stream = null;
            inner.release();
            finished.close();
        }
    }

    void release() {
        closeInner();
        super.release();
    }

    void abandon(Throwable failure) {
        if (stream != null) {
            inner.abandon(failure);
        }
        try {
            closeInner();
        } catch (Throwable another) {
            if (another != failure) {
                failure.addSuppressed(another);
            }
        }
        super.abandon(failure);
    }
}
