package barebean.internal.stream;

/** skip and limit. */
final class Slice extends Stage {
    private long skipped;
    private long allowed;
    private boolean isRefused;

    Slice(Stage upstream, long skipped, long allowed) {
        super(upstream);
        this.skipped = skipped;
        this.allowed = allowed;
    }

    protected boolean pull(Cursor into) {
        if (allowed == 0) {
            release();
            return false;
        }
        for (; skipped > 0; skipped--) {
            if (!upstream.pull(into)) {
                return false;
            }
        }
        allowed--;
        return upstream.pull(into);
    }

    protected boolean feed(ObjectSink sink) {
        if (allowed == 0) {
            release();
            return false;
        }
        upstream.feed(new ObjectSink() {
            public boolean take(Object value) {
                if (skipped > 0) {
                    skipped--;
                    return false;
                }
                allowed--;
                isRefused = sink.take(value);
                return isRefused || allowed == 0;
            }
        });
        return isRefused;
    }

    protected long size() {
        long size = upstream.size();
        return size < 0 ? -1 : Math.min(Math.max(size - skipped, 0), allowed);
    }
}
