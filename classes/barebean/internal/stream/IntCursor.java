package barebean.internal.stream;

import barebean.internal.collections.Checks;
import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** The iterator and the spliterator of int elements. */
public final class IntCursor extends Cursor implements PrimitiveIterator.OfInt, Spliterator.OfInt {
    public IntCursor(Stage stage, int characteristics) {
        super(stage, characteristics);
    }

    public int nextInt() {
        Checks.present(advance());
        return (int) integer;
    }

    public boolean tryAdvance(IntConsumer action) {
        Objects.requireNonNull(action);
        if (!advance()) {
            return false;
        }
        action.accept((int) integer);
        return true;
    }

    public void forEachRemaining(IntConsumer action) {
        Spliterator.OfInt.super.forEachRemaining(action);
    }

    public void forEachRemaining(Consumer<? super Integer> action) {
        PrimitiveIterator.OfInt.super.forEachRemaining(action);
    }

    public Spliterator.OfInt trySplit() {
        return null;
    }
}
