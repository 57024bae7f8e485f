package barebean.internal.stream;

import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** An ObjectSink for ints. */
abstract class IntSink {
    abstract boolean take(int value);

    static final class Each extends IntSink {
        private final IntConsumer action;

        Each(IntConsumer action) {
            this.action = action;
        }

        boolean take(int value) {
            action.accept(value);
            return false;
        }
    }

    static final class Reducing extends IntSink {
        private final IntBinaryOperator operator;
        int result;
        boolean hasResult;

        Reducing(IntBinaryOperator operator, int result, boolean hasResult) {
            this.operator = operator;
            this.result = result;
            this.hasResult = hasResult;
        }

        boolean take(int value) {
            result = hasResult ? operator.applyAsInt(result, value) : value;
            hasResult = true;
            return false;
        }
    }

    static final class Summing extends IntSink {
        int sum;

        boolean take(int value) {
            sum += value;
            return false;
        }
    }

    static final class Totals extends IntSink {
        long count;
        long sum;

        boolean take(int value) {
            count++;
            sum += value;
            return false;
        }
    }

    static final class Seeking extends IntSink {
        private final IntPredicate predicate;
        private final boolean answer;

        Seeking(IntPredicate predicate, boolean answer) {
            this.predicate = predicate;
            this.answer = answer;
        }

        boolean take(int value) {
            return predicate.test(value) == answer;
        }
    }
}
