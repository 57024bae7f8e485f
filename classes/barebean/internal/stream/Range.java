package barebean.internal.stream;

/** Consecutive ints or longs. */
public final class Range extends Stage {
    private final long last;
    private long next;
    private boolean ended;

    public Range(long first, long last, boolean empty) {
        super(null);
        next = first;
        this.last = last;
        ended = empty;
    }

    protected boolean pull(Cursor into) {
        if (ended) {
            return false;
        }
        ended = next == last;
        into.integer = next++;
        return true;
    }

    boolean feed(IntSink sink) {
        if (ended) {
            return false;
        }
        ended = true;
        for (int value = (int) next, end = (int) last; !sink.take(value); value++) {
            if (value == end) {
                return false;
            }
        }
        return true;
    }

    protected long size() {
        return ended ? 0 : last - next + 1 > 0 ? last - next + 1 : -1;
    }
}
