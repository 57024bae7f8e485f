package barebean.internal.stream;

import barebean.internal.collections.Checks;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;

/** The iterator and the spliterator of references. */
@SuppressWarnings("unchecked")
public final class ObjectCursor<T> extends Cursor implements Iterator<T>, Spliterator<T> {
    private Comparator<? super T> order;

    public ObjectCursor(Stage stage, int characteristics) {
        super(stage, characteristics);
    }

    public static <T> Spliterator<T> sorted(Set<T> set, Comparator<? super T> order) {
        ObjectCursor<T> cursor =
                (ObjectCursor<T>) Spliterators.<T>spliterator(set, DISTINCT | SORTED | ORDERED);
        cursor.order = order;
        return cursor;
    }

    public T next() {
        Checks.present(advance());
        return (T) object;
    }

    public boolean tryAdvance(Consumer<? super T> action) {
        Objects.requireNonNull(action);
        if (!advance()) {
            return false;
        }
        action.accept((T) object);
        return true;
    }

    public void forEachRemaining(Consumer<? super T> action) {
        Spliterator.super.forEachRemaining(action);
    }

    public Spliterator<T> trySplit() {
        return null;
    }

    public Comparator<? super T> getComparator() {
        Checks.state(hasCharacteristics(SORTED));
        return order;
    }
}
