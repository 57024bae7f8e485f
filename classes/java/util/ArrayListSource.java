package java.util;

import barebean.internal.collections.Checks;
import barebean.internal.stream.Cursor;
import barebean.internal.stream.ObjectSink;
import barebean.internal.stream.Stage;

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

    protected boolean feed(ObjectSink sink) {
        ArrayList<?> source = list;
        if (source == null) {
            return false;
        }
        if (elements == null) {
            bind();
        }
        Object[] items = elements;
        // Neither bound changes anything, but they show the compiler that every index is valid.
        int stop = Math.min(end, items.length);
        int at = Math.max(index, 0);
        index = end;
        while (at < stop && !sink.take(items[at])) {
            at++;
        }
        Checks.unchanged(expected, source.modCount);
        list = null;
        return at < stop;
    }

    private void bind() {
        elements = list.elements;
        end = list.size;
        expected = list.modCount;
    }

    /** With no element at hand, either this is the first pull, or the list has changed or has ended. */
    private boolean starts() {
        if (elements == null) {
            bind();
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
