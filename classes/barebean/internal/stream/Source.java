package barebean.internal.stream;

import java.util.Collection;
import java.util.Objects;
import java.util.Spliterator;

/** What the sources of the four kinds of stream share. */
public abstract class Source extends Stage {
    public static final int ARRAY = 0;
    public static final int ITERATOR = 1;
    public static final int SPLITERATOR = 2;
    public static final int GENERATED = 3;
    public static final int ITERATED = 4;
    /** Becomes an ITERATOR or a LIST when the first element is pulled, so that earlier changes are seen. */
    public static final int COLLECTION = 5;
    /** The iterator of a list. */
    static final int LIST = 6;
    int kind;
    Object source;
    int index;
    /** Where index stops, or -1 if that is unknown. */
    int end = -1;

    Source(int kind, Object source) {
        super(null);
        this.kind = kind;
        this.source = Objects.requireNonNull(source);
    }

    final Stage slice(int length, int from, int to) {
        if (from < 0 || from > to || to > length) {
            throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
        }
        index = from;
        end = to;
        return this;
    }

    public final Stage sized(long size) {
        end = size > Integer.MAX_VALUE ? -1 : (int) size;
        return this;
    }

    protected final long size() {
        return kind == COLLECTION     ? ((Collection<?>) source).size()
                : kind == SPLITERATOR ? ((Spliterator<?>) source).getExactSizeIfKnown()
                : end < 0             ? -1
                                      : Math.max(end - index, 0);
    }
}
