package java.util.stream;

import barebean.internal.stream.Fold;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.LongSummaryStatistics;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** Collects any of the three kinds of summary statistics. */
@SuppressWarnings("unchecked")
final class Summary<T, S> extends Fold<T, S, S> {
    static final int INTS = 0;
    static final int LONGS = 1;
    static final int DOUBLES = 2;
    private final int kind;
    private final Object mapper;

    Summary(int kind, Object mapper) {
        this.kind = kind;
        this.mapper = mapper;
    }

    public S get() {
        return (S) (kind == INTS        ? new IntSummaryStatistics()
                        : kind == LONGS ? new LongSummaryStatistics()
                                        : new DoubleSummaryStatistics());
    }

    public void accept(S summary, T element) {
        if (kind == INTS) {
            ((IntConsumer) summary).accept(((ToIntFunction<T>) mapper).applyAsInt(element));
        } else if (kind == LONGS) {
            ((LongConsumer) summary).accept(((ToLongFunction<T>) mapper).applyAsLong(element));
        } else {
            ((DoubleConsumer) summary).accept(((ToDoubleFunction<T>) mapper).applyAsDouble(element));
        }
    }

    protected S merge(S first, S second) {
        if (kind == INTS) {
            ((IntSummaryStatistics) first).combine((IntSummaryStatistics) second);
        } else if (kind == LONGS) {
            ((LongSummaryStatistics) first).combine((LongSummaryStatistics) second);
        } else {
            ((DoubleSummaryStatistics) first).combine((DoubleSummaryStatistics) second);
        }
        return first;
    }
}
