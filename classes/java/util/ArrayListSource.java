package java.util;

import barebean.internal.collections.Checks;
import barebean.internal.stream.Cursor;
import barebean.internal.stream.Stage;
import java.util.function.Predicate;

/** Feeds a stream straight from an ArrayList's array. It sees the list as that is at the first pull. */
final class ArrayListSource extends Stage {
    /** Null once the end has been reported. */
    private ArrayList<?> list;
    /** Null until the first pull. */
    private Object[] elements;
    private int index;
    private int end;
    private int expected;

    ArrayListSource(ArrayList<?> list) {
        super(null);
        this.list = list;
    }

    protected boolean pull(Cursor into) {
        int at = index;
        if (at >= end || list.modCount != expected) {
            return starts() && pull(into);
        }
        index = at + 1;
        into.object = elements[at];
        return true;
    }

    protected boolean pullMatching(Predicate<Object> predicate, Cursor into) {
        for (int at = index; at < end && list.modCount == expected;) {
            Object element = elements[at++];
            index = at;
            if (predicate.test(element)) {
                into.object = element;
                return true;
            }
        }
        return starts() && pullMatching(predicate, into);
    }

    /** With no element at hand, either this is the first pull, or the list has changed or has ended. */
    private boolean starts() {
        if (elements == null) {
            elements = list.elements;
            end = list.size;
            expected = list.modCount;
            return true;
        }
        if (list != null) {
            Checks.unchanged(expected, list.modCount);
            list = null;
        }
        return false;
    }

    protected long size() {
        return elements == null ? list.size : end - index;
    }
}
