package barebean.internal.http;

import java.io.IOException;
import java.io.OutputStream;

/** The headers of a message, in order. Names match without regard to case. */
public final class HeaderList {
    /** Names and values by turns. */
    private String[] texts = new String[16];
    private int size;

    public int size() {
        return size;
    }

    public String name(int index) {
        return texts[2 * index];
    }

    public String value(int index) {
        return texts[2 * index + 1];
    }

    /** Throws IllegalArgumentException for what would not stay one header on the wire. A null value is sent as empty. */
    public static void check(String name, String value) {
        if (!Syntax.isToken(name)) {
            throw new IllegalArgumentException("Illegal character(s) in message header field: " + name);
        }
        // The value may be a secret, so the message has only the name.
        if (value != null && !Syntax.isValue(value)) {
            throw new IllegalArgumentException("Illegal character(s) in message header value of " + name);
        }
    }

    /** Adds a header that passes {@link #check}. */
    public void add(String name, String value) {
        check(name, value);
        if (2 * size == texts.length) {
            String[] more = new String[4 * size];
            System.arraycopy(texts, 0, more, 0, texts.length);
            texts = more;
        }
        texts[2 * size] = name;
        texts[2 * size++ + 1] = value;
    }

    /** Makes this the only header of its name. */
    public void set(String name, String value) {
        check(name, value);
        remove(name);
        add(name, value);
    }

    public void addIfAbsent(String name, String value) {
        if (indexOf(name, 0) < 0) {
            add(name, value);
        }
    }

    public void remove(String name) {
        for (int i; (i = indexOf(name, 0)) >= 0; ) {
            System.arraycopy(texts, 2 * i + 2, texts, 2 * i, 2 * (--size - i));
        }
    }

    /** The first header of this name at {@code from} or later, or -1. */
    public int indexOf(String name, int from) {
        for (int i = from; i < size; i++) {
            if (Syntax.same(name(i), name)) {
                return i;
            }
        }
        return -1;
    }

    public String first(String name) {
        int index = indexOf(name, 0);
        return index < 0 ? null : value(index);
    }

    public String last(String name) {
        String value = null;
        for (int i = -1; (i = indexOf(name, i + 1)) >= 0; ) {
            value = value(i);
        }
        return value;
    }

    /** Whether a header of this name has the token among its comma-separated items, as in {@code Connection: close}. */
    public boolean hasToken(String name, String token) {
        for (int i = -1; (i = indexOf(name, i + 1)) >= 0; ) {
            String items = value(i) + ",";
            for (int start = 0, end; (end = items.indexOf(',', start)) >= 0; start = end + 1) {
                if (Syntax.same(token, items.substring(start, end).trim())) {
                    return true;
                }
            }
        }
        return false;
    }

    public HeaderList copy() {
        HeaderList copy = new HeaderList();
        copy.texts = texts.clone();
        copy.size = size;
        return copy;
    }

    /** Sends a whole head in one write: the start line, these headers and the empty line. */
    public void write(OutputStream out, String startLine) throws IOException {
        if (!Syntax.isValue(startLine)) {
            throw new IllegalArgumentException("Illegal character(s) in the start line");
        }
        StringBuilder head = new StringBuilder(startLine).append("\r\n");
        for (int i = 0; i < size; i++) {
            head.append(name(i)).append(": ").append(value(i) == null ? "" : value(i)).append("\r\n");
        }
        head.append("\r\n");
        byte[] bytes = new byte[head.length()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) head.charAt(i);
        }
        out.write(bytes);
    }
}
