package barebean.internal.stream;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;

/** Applies a function to each double element. */
final class DoubleStage extends FunctionStage {
    DoubleStage(Stage upstream, int operation, Object function) {
        super(upstream, operation, function);
    }

    protected boolean pull(Cursor into) {
        while (operation != ENDED && upstream.pull(into)) {
            double value = into.real;
            switch (operation) {
                case PASS:
                    return true;
                case PEEK:
                    ((DoubleConsumer) function).accept(value);
                    return true;
                case TO_OBJECT:
                    into.object = ((DoubleFunction<?>) function).apply(value);
                    return true;
                case TO_INT:
                    into.integer = ((DoubleToIntFunction) function).applyAsInt(value);
                    return true;
                case TO_LONG:
                    into.integer = ((DoubleToLongFunction) function).applyAsLong(value);
                    return true;
                case TO_DOUBLE:
                    into.real = ((DoubleUnaryOperator) function).applyAsDouble(value);
                    return true;
                default:
                    if (keeps(((DoublePredicate) function).test(value))) {
                        return true;
                    }
            }
        }
        return false;
    }
}
