package barebean.internal.stream;

import java.util.function.IntPredicate;

final class IntFilter extends Stage {
    private final IntPredicate predicate;

    IntFilter(Stage upstream, IntPredicate predicate) {
        super(upstream);
        this.predicate = predicate;
    }

    protected boolean pull(Cursor into) {
        while (upstream.pull(into)) {
            if (predicate.test((int) into.integer)) {
                return true;
            }
        }
        return false;
    }

    boolean feed(IntSink sink) {
        return upstream.feed(new IntSink() {
            boolean take(int value) {
                return predicate.test(value) && sink.take(value);
            }
        });
    }
}
