package java.util.stream;

import barebean.internal.stream.Fold;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** Adds up whole numbers. The container holds their sum and their count. */
@SuppressWarnings("unchecked")
final class Tally<T, R> extends Fold<T, long[], R> {
    static final int COUNT = 0;
    static final int INTS = 1;
    static final int LONGS = 2;
    static final int SUM = 0;
    static final int INT_SUM = 1;
    static final int BOTH = 2;
    private final int input;
    private final Object mapper;
    private final int output;

    Tally(int input, Object mapper, int output) {
        this.input = input;
        this.mapper = mapper;
        this.output = output;
    }

    public long[] get() {
        return new long[2];
    }

    public void accept(long[] both, T element) {
        both[0] += input == COUNT ? 1
                : input == INTS   ? ((ToIntFunction<T>) mapper).applyAsInt(element)
                                  : ((ToLongFunction<T>) mapper).applyAsLong(element);
        both[1]++;
    }

    protected long[] merge(long[] first, long[] second) {
        first[0] += second[0];
        first[1] += second[1];
        return first;
    }

    protected R finish(long[] both) {
        return (R) (output == SUM ? (Object) both[0] : output == INT_SUM ? (Object) (int) both[0] : both);
    }
}
