package barebean.internal.stream;

import java.util.stream.BaseStream;

/** Passes on the elements of the streams that come from upstream, and closes each. */
final class Flattening extends Stage {
    private BaseStream<?, ?> stream;
    private Stage inner;

    Flattening(Stage upstream) {
        super(upstream);
    }

    boolean pull(Cursor into) {
        while (stream == null || !inner.pull(into)) {
            closeInner();
            if (!upstream.pull(into)) {
                return false;
            }
            stream = (BaseStream<?, ?>) into.object;
            if (stream != null) {
                inner = Pipeline.stageOf(stream);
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
}
