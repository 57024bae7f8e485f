package barebean.internal.stream;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Where a stage sends references. What a sink calls is in its final fields, so the compiler can follow a chain
 * of them into one loop, and then need not make any.
 */
public abstract class ObjectSink {
    ObjectSink() {}

    /** Returns true if it wants no more. */
    public abstract boolean take(Object value);

    static final class Each extends ObjectSink {
        private final Consumer<Object> action;

        Each(Consumer<Object> action) {
            this.action = action;
        }

        public boolean take(Object value) {
            action.accept(value);
            return false;
        }
    }

    static final class Gathering extends ObjectSink {
        private final BiConsumer<Object, Object> accumulator;
        private final Object container;

        Gathering(BiConsumer<Object, Object> accumulator, Object container) {
            this.accumulator = accumulator;
            this.container = container;
        }

        public boolean take(Object value) {
            accumulator.accept(container, value);
            return false;
        }
    }

    static final class Reducing extends ObjectSink {
        private final BiFunction<Object, Object, ?> operator;
        Object result;
        boolean hasResult;

        Reducing(BiFunction<Object, Object, ?> operator, Object result, boolean hasResult) {
            this.operator = operator;
            this.result = result;
            this.hasResult = hasResult;
        }

        public boolean take(Object value) {
            result = hasResult ? operator.apply(result, value) : value;
            hasResult = true;
            return false;
        }
    }

    static final class Counting extends ObjectSink {
        long count;

        public boolean take(Object value) {
            count++;
            return false;
        }
    }

    /** Stops where the predicate gives the answer. */
    static final class Seeking extends ObjectSink {
        private final Predicate<Object> predicate;
        private final boolean answer;

        Seeking(Predicate<Object> predicate, boolean answer) {
            this.predicate = predicate;
            this.answer = answer;
        }

        public boolean take(Object value) {
            return predicate.test(value) == answer;
        }
    }

    static final class First extends ObjectSink {
        Object found;

        public boolean take(Object value) {
            found = value;
            return true;
        }
    }
}
