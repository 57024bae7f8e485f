package barebean.internal.stream;

import java.util.function.Predicate;

final class ObjectFilter extends Stage {
    private final Predicate<Object> predicate;

    ObjectFilter(Stage upstream, Predicate<Object> predicate) {
        super(upstream);
        this.predicate = predicate;
    }

    protected boolean pull(Cursor into) {
        return upstream.pullMatching(predicate, into);
    }
}
