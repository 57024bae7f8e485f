package barebean.internal.stream;

import java.util.stream.BaseStream;

public final class Concatenation extends Stage {
    private Stage second;

    public Concatenation(BaseStream<?, ?> first, BaseStream<?, ?> second) {
        super(Pipeline.stageOf(first));
        this.second = Pipeline.stageOf(second);
    }

    protected boolean pull(Cursor into) {
        if (upstream.pull(into)) {
            return true;
        }
        if (second == null) {
            return false;
        }
        upstream = second;
        second = null;
        return upstream.pull(into);
    }

    protected long size() {
        long head = upstream.size();
        long tail = second == null ? 0 : second.size();
        return (head | tail | head + tail) < 0 ? -1 : head + tail;
    }
}
