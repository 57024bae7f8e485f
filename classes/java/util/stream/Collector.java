package java.util.stream;

import java.util.Arrays;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;

public interface Collector<T, A, R> {
    Supplier<A> supplier();

    BiConsumer<A, T> accumulator();

    BinaryOperator<A> combiner();

    Function<A, R> finisher();

    Set<Characteristics> characteristics();

    static <T, R> Collector<T, R, R> of(Supplier<R> supplier, BiConsumer<R, T> accumulator,
            BinaryOperator<R> combiner, Characteristics... flags) {
        Characteristics[] all = Arrays.copyOf(flags, flags.length + 1);
        all[flags.length] = Characteristics.IDENTITY_FINISH;
        return of(supplier, accumulator, combiner, Function.identity(), all);
    }

    static <T, A, R> Collector<T, A, R> of(Supplier<A> supplier, BiConsumer<A, T> accumulator,
            BinaryOperator<A> combiner, Function<A, R> finisher, Characteristics... flags) {
        Objects.requireNonNull(supplier);
        Objects.requireNonNull(accumulator);
        Objects.requireNonNull(combiner);
        Objects.requireNonNull(finisher);
        Set<Characteristics> characteristics =
                Collections.unmodifiableSet(new TreeSet<>(Arrays.asList(flags)));
        return new Collector<>() {
            public Supplier<A> supplier() {
                return supplier;
            }

            public BiConsumer<A, T> accumulator() {
                return accumulator;
            }

            public BinaryOperator<A> combiner() {
                return combiner;
            }

            public Function<A, R> finisher() {
                return finisher;
            }

            public Set<Characteristics> characteristics() {
                return characteristics;
            }
        };
    }

    enum Characteristics { CONCURRENT, UNORDERED, IDENTITY_FINISH }
}
