package java.util.stream;

import barebean.internal.stream.Fold;
import java.util.Collections;
import java.util.Set;

/** Gives one of the library's collectors the characteristics that the specification promises of it. */
final class Unordered<T, A, R> extends Fold<T, A, R> {
    private final Fold<T, A, R> fold;
    private final boolean concurrent;

    Unordered(Collector<T, A, R> fold, boolean concurrent) {
        this.fold = (Fold<T, A, R>) fold;
        this.concurrent = concurrent;
    }

    public A get() {
        return fold.get();
    }

    /** A concurrent collector's container may be shared by threads, which a downstream one's may not. */
    public void accept(A container, T element) {
        if (!concurrent) {
            fold.accept(container, element);
            return;
        }
        synchronized (container) {
            fold.accept(container, element);
        }
    }

    protected A merge(A first, A second) {
        return fold.combiner().apply(first, second);
    }

    protected R finish(A container) {
        return complete(fold, container);
    }

    public Set<Characteristics> characteristics() {
        return concurrent ? Set.of(Characteristics.CONCURRENT, Characteristics.UNORDERED)
                          : Collections.singleton(Characteristics.UNORDERED);
    }
}
