package java.util.stream;

import barebean.internal.stream.Fold;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Groups by a classifier or partitions by a predicate. The map holds containers until it is finished. */
@SuppressWarnings("unchecked")
final class Grouping<T, M> extends Fold<T, Map<Object, Object>, M> {
    private final Function<? super T, ?> classifier;
    private final Predicate<? super T> predicate;
    private final Supplier<?> factory;
    private final Collector<T, Object, ?> downstream;
    private final Function<Object, Object> starter;

    Grouping(Function<? super T, ?> classifier, Predicate<? super T> predicate, Supplier<?> factory,
            Collector<? super T, ?, ?> downstream) {
        this.classifier = classifier;
        this.predicate = predicate;
        this.factory = factory;
        this.downstream = (Collector<T, Object, ?>) downstream;
        Supplier<?> containers = downstream.supplier();
        starter = key -> containers.get();
    }

    public Map<Object, Object> get() {
        Map<Object, Object> groups = factory == null ? new HashMap<>() : (Map<Object, Object>) factory.get();
        if (predicate != null) {
            groups.computeIfAbsent(false, starter);
            groups.computeIfAbsent(true, starter);
        }
        return groups;
    }

    public void accept(Map<Object, Object> groups, T element) {
        Object key = predicate != null
                ? predicate.test(element)
                : Objects.requireNonNull(classifier.apply(element), "element cannot be mapped to a null key");
        downstream.accumulator().accept(groups.computeIfAbsent(key, starter), element);
    }

    protected Map<Object, Object> merge(Map<Object, Object> first, Map<Object, Object> second) {
        for (Map.Entry<Object, Object> group : second.entrySet()) {
            first.merge(group.getKey(), group.getValue(), downstream.combiner());
        }
        return first;
    }

    protected M finish(Map<Object, Object> groups) {
        for (Map.Entry<Object, Object> group : groups.entrySet()) {
            group.setValue(complete(downstream, group.getValue()));
        }
        return (M) groups;
    }
}
