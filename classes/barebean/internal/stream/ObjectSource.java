package barebean.internal.stream;

import java.util.Collection;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Where a stream of references starts. */
@SuppressWarnings("unchecked")
public final class ObjectSource extends Source implements Consumer<Object> {
    private Object current;

    public ObjectSource(int kind, Object source, Object seed) {
        super(kind, source);
        current = seed;
    }

    public static Stage of(Object[] array, int from, int to) {
        return new ObjectSource(ARRAY, array, null).slice(array.length, from, to);
    }

    public void accept(Object value) {
        current = value;
    }

    boolean pull(Cursor into) {
        switch (kind) {
            case ARRAY:
                if (index >= end) {
                    return false;
                }
                current = ((Object[]) source)[index++];
                break;
            case COLLECTION:
                end = (int) size();
                source = ((Collection<?>) source).iterator();
                kind = ITERATOR;
                return pull(into);
            case ITERATOR:
                Iterator<?> each = (Iterator<?>) source;
                if (!each.hasNext()) {
                    return false;
                }
                current = each.next();
                index++;
                break;
            case SPLITERATOR:
                if (!((Spliterator<?>) source).tryAdvance(this)) {
                    return false;
                }
                break;
            case GENERATED:
                current = ((Supplier<?>) source).get();
                break;
            default:
                if (index > 0) {
                    current = ((Function<Object, ?>) source).apply(current);
                }
                index = 1;
        }
        into.object = current;
        return true;
    }
}
