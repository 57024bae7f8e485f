package barebean.internal.stream;

import java.util.Iterator;

/** Feeds any kind of stream from boxed elements: those of an application's own stream or supplier. */
public final class BoxedSource extends Stage {
    private final Iterator<?> each;

    public BoxedSource(Iterator<?> each) {
        super(null);
        this.each = each;
    }

    protected boolean pull(Cursor into) {
        if (!each.hasNext()) {
            return false;
        }
        into.object = each.next();
        if (into.object instanceof Double real) {
            into.real = real;
        } else if (into.object instanceof Number number) {
            into.integer = number.longValue();
        }
        return true;
    }
}
