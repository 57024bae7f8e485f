package barebean.internal.stream;

import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;

/** Applies a function to each int element. */
final class IntStage extends FunctionStage {
    IntStage(Stage upstream, int operation, Object function) {
        super(upstream, operation, function);
    }

    protected boolean pull(Cursor into) {
        while (operation != ENDED && upstream.pull(into)) {
            int value = (int) into.integer;
            switch (operation) {
                case PASS:
                    return true;
                case PEEK:
                    ((IntConsumer) function).accept(value);
                    return true;
                case TO_LONG:
                    into.integer = ((IntToLongFunction) function).applyAsLong(value);
                    return true;
                case TO_DOUBLE:
                    into.real = ((IntToDoubleFunction) function).applyAsDouble(value);
                    return true;
                default:
                    if (keeps(((IntPredicate) function).test(value))) {
                        return true;
                    }
            }
        }
        return false;
    }
}
