package java.util;

import barebean.internal.Encoding;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;

public class PropertyResourceBundle extends ResourceBundle {
    private final Properties entries = new Properties();
    private Set<String> keys;

    public PropertyResourceBundle(InputStream in) throws IOException {
        this(new StringReader(decode(in.readAllBytes())));
    }

    public PropertyResourceBundle(Reader reader) throws IOException {
        entries.load(reader);
    }

    /** UTF-8 if the bytes are valid in it, and otherwise Latin-1. */
    private static String decode(byte[] bytes) {
        String text = new String(bytes);
        return Arrays.equals(text.getBytes(), bytes) ? text
                                                     : Encoding.decodeAs(Encoding.ISO_8859_1, bytes, 0, bytes.length);
    }

    @Override
    public Object handleGetObject(String key) {
        return entries.get(Objects.requireNonNull(key));
    }

    @Override
    public Enumeration<String> getKeys() {
        return keysWith(handleKeySet());
    }

    /** In the order of a HashMap, as OpenJDK's are. A program that never asks for them links none. */
    @Override
    @SuppressWarnings("unchecked")
    protected synchronized Set<String> handleKeySet() {
        if (keys == null) {
            keys = new HashMap<>((Map<String, Object>) (Map<?, ?>) entries).keySet();
        }
        return keys;
    }
}
