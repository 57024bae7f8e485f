package barebean.internal.stream;

import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;

/** Applies a function to each long element. */
final class LongStage extends FunctionStage {
    LongStage(Stage upstream, int operation, Object function) {
        super(upstream, operation, function);
    }

    protected boolean pull(Cursor into) {
        while (operation != ENDED && upstream.pull(into)) {
            long value = into.integer;
            switch (operation) {
                case PASS:
                    return true;
                case PEEK:
                    ((LongConsumer) function).accept(value);
                    return true;
                case TO_OBJECT:
                    into.object = ((LongFunction<?>) function).apply(value);
                    return true;
                case TO_INT:
                    into.integer = ((LongToIntFunction) function).applyAsInt(value);
                    return true;
                case TO_LONG:
                    into.integer = ((LongUnaryOperator) function).applyAsLong(value);
                    return true;
                case TO_DOUBLE:
                    into.real = ((LongToDoubleFunction) function).applyAsDouble(value);
                    return true;
                default:
                    if (keeps(((LongPredicate) function).test(value))) {
                        return true;
                    }
            }
        }
        return false;
    }
}
