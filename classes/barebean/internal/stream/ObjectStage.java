package barebean.internal.stream;

import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/** Applies a function to each reference. */
@SuppressWarnings("unchecked")
final class ObjectStage extends FunctionStage {
    ObjectStage(Stage upstream, int operation, Object function) {
        super(upstream, operation, function);
    }

    protected boolean pull(Cursor into) {
        while (operation != ENDED && upstream.pull(into)) {
            Object value = into.object;
            switch (operation) {
                case PASS:
                    return true;
                case PEEK:
                    ((Consumer<Object>) function).accept(value);
                    return true;
                case TO_LONG:
                    into.integer = ((ToLongFunction<Object>) function).applyAsLong(value);
                    return true;
                case TO_DOUBLE:
                    into.real = ((ToDoubleFunction<Object>) function).applyAsDouble(value);
                    return true;
                default:
                    if (keeps(((Predicate<Object>) function).test(value))) {
                        return true;
                    }
            }
        }
        return false;
    }
}
