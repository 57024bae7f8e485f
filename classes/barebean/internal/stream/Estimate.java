package barebean.internal.stream;

import java.util.Spliterator;

/** What the abstract spliterators say about themselves. */
public abstract class Estimate {
    private final long size;
    private final int flags;

    protected Estimate(long size, int flags) {
        this.size = size;
        this.flags = (flags & Spliterator.SIZED) == 0 ? flags : flags | Spliterator.SUBSIZED;
    }

    public long estimateSize() {
        return size;
    }

    public int characteristics() {
        return flags;
    }
}
