package barebean.internal.stream;

import barebean.internal.collections.Checks;
import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/** The iterator and the spliterator of double elements. */
public final class DoubleCursor extends Cursor implements PrimitiveIterator.OfDouble, Spliterator.OfDouble {
    public DoubleCursor(Stage stage, int characteristics) {
        super(stage, characteristics);
    }

    public double nextDouble() {
        Checks.present(advance());
        return real;
    }

    public boolean tryAdvance(DoubleConsumer action) {
        Objects.requireNonNull(action);
        if (!advance()) {
            return false;
        }
        action.accept(real);
        return true;
    }

    public void forEachRemaining(DoubleConsumer action) {
        Spliterator.OfDouble.super.forEachRemaining(action);
    }

    public void forEachRemaining(Consumer<? super Double> action) {
        PrimitiveIterator.OfDouble.super.forEachRemaining(action);
    }

    public Spliterator.OfDouble trySplit() {
        return null;
    }
}
