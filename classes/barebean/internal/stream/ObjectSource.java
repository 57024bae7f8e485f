package barebean.internal.stream;

import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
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
                kind = source instanceof List ? LIST : ITERATOR;
                source = ((Collection<?>) source).iterator();
                return pull(into);
            case LIST:
            case ITERATOR:
                Iterator<?> each = (Iterator<?>) source;
                if (!each.hasNext()) {
                    if (kind == LIST && index < end) {
                        reportChange(each);
                    }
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

    /** A list that loses its last element but one just ends early. Only next() would say that it changed. */
    private static void reportChange(Iterator<?> each) {
        try {
            each.next();
        } catch (NoSuchElementException allowed) {
            // A concurrent list may shrink between its size and its iterator.
        }
    }
}
