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
    /** The source, where it is an array or an iterator, so that a pull casts nothing. */
    private Object[] array;
    private Iterator<?> each;

    public ObjectSource(int kind, Object source, Object seed) {
        super(kind, source);
        current = seed;
        each = kind == ITERATOR ? (Iterator<?>) source : null;
    }

    public static Stage of(Object[] array, int from, int to) {
        ObjectSource source = new ObjectSource(ARRAY, array, null);
        source.array = array;
        return source.slice(array.length, from, to);
    }

    public void accept(Object value) {
        current = value;
    }

    protected boolean feed(ObjectSink sink) {
        if (kind != ARRAY) {
            return super.feed(sink);
        }
        while (index < end) {
            if (sink.take(array[index++])) {
                return true;
            }
        }
        return false;
    }

    protected boolean pull(Cursor into) {
        switch (kind) {
            case ARRAY:
                if (index >= end) {
                    return false;
                }
                into.object = array[index++];
                return true;
            case COLLECTION:
                end = (int) size();
                kind = source instanceof List ? LIST : ITERATOR;
                each = ((Collection<?>) source).iterator();
                return pull(into);
            case LIST:
            case ITERATOR:
                if (!each.hasNext()) {
                    if (kind == LIST && index < end) {
                        reportChange(each);
                    }
                    return false;
                }
                into.object = each.next();
                index++;
                return true;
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
