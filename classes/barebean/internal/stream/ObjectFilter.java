package barebean.internal.stream;

import java.util.function.Predicate;

final class ObjectFilter extends Stage {
    private final Predicate<Object> predicate;

    ObjectFilter(Stage upstream, Predicate<Object> predicate) {
        super(upstream);
        this.predicate = predicate;
    }

    protected boolean pull(Cursor into) {
        while (upstream.pull(into)) {
            if (predicate.test(into.object)) {
                return true;
            }
        }
        return false;
    }

    protected boolean feed(ObjectSink sink) {
        return upstream.feed(new ObjectSink() {
            public boolean take(Object value) {
                return predicate.test(value) && sink.take(value);
            }
        });
    }
}
