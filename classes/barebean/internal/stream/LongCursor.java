package barebean.internal.stream;

import barebean.internal.collections.Checks;
import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** The iterator and the spliterator of long elements. */
public final class LongCursor extends Cursor implements PrimitiveIterator.OfLong, Spliterator.OfLong {
    public LongCursor(Stage stage, int characteristics) {
        super(stage, characteristics);
    }

    public long nextLong() {
        Checks.present(advance());
        return integer;
    }

    public boolean tryAdvance(LongConsumer action) {
        Objects.requireNonNull(action);
        if (!advance()) {
            return false;
        }
        action.accept(integer);
        return true;
    }

    public void forEachRemaining(LongConsumer action) {
        Spliterator.OfLong.super.forEachRemaining(action);
    }

    public void forEachRemaining(Consumer<? super Long> action) {
        PrimitiveIterator.OfLong.super.forEachRemaining(action);
    }

    public Spliterator.OfLong trySplit() {
        return null;
    }
}
