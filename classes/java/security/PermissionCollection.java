package java.security;

import java.io.Serializable;
import java.util.Collections;
import java.util.Enumeration;
import java.util.stream.Stream;

@SuppressWarnings("serial")
public abstract class PermissionCollection implements Serializable {
    private volatile boolean readOnly;

    public PermissionCollection() {}

    public abstract void add(Permission permission);

    public abstract boolean implies(Permission permission);

    public abstract Enumeration<Permission> elements();

    public Stream<Permission> elementsAsStream() {
        return Collections.list(elements()).stream();
    }

    public void setReadOnly() {
        readOnly = true;
    }

    public boolean isReadOnly() {
        return readOnly;
    }

    public String toString() {
        StringBuilder text = new StringBuilder(super.toString()).append(" (\n");
        for (Enumeration<Permission> each = elements(); each.hasMoreElements();) {
            text.append(' ').append(each.nextElement()).append('\n');
        }
        return text.append(")\n").toString();
    }
}
