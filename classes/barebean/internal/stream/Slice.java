package barebean.internal.stream;

/** skip and limit. */
final class Slice extends Stage {
    private long skipped;
    private long allowed;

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

    protected long size() {
        long size = upstream.size();
        return size < 0 ? -1 : Math.min(Math.max(size - skipped, 0), allowed);
    }
}
