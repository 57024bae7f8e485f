import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Rows of a key and a value, in the order in which they were put. In a topic's JAR a row is stored as
 *
 * <pre>
 *   count  facts, separated by spaces       An image gets the row if there are none, or if one of them holds.
 *   count  key                              These two go into the image,
 *   count  value                            where barebean.internal.RegionTable reads them.
 * </pre>
 *
 * A count of bytes has seven bits a byte, low ones first, and the high bit is set in all bytes but the last.
 */
final class Table {
    /** No UTF-8 has this byte. */
    private static final int BETWEEN_TEXTS = 0xff;

    private final Map<String, Row> rows = new LinkedHashMap<>();

    static final class Row {
        private final byte[] value;
        private String facts = "";
        private boolean isImplied;

        private Row(byte[] value) {
            this.value = value;
        }

        /** Only an image with one of these zones gets the row. */
        void forZones(Collection<String> zones) {
            facts = zones.stream().map("zone:"::concat).collect(Collectors.joining(" "));
        }

        void forFact(String fact) {
            facts = fact;
        }

        /** Says whether the reader assumes this value where there is no row. */
        void implied(boolean condition) {
            isImplied = condition;
        }
    }

    Row put(String key, String... texts) {
        ByteArrayOutputStream value = new ByteArrayOutputStream();
        for (int i = 0; i < texts.length; i++) {
            if (i > 0) {
                value.write(BETWEEN_TEXTS);
            }
            value.writeBytes(texts[i].getBytes(UTF_8));
        }
        return put(key, value.toByteArray());
    }

    Row put(String key, byte[] value) {
        Row row = new Row(value);
        if (key.length() > Byte.MAX_VALUE || rows.put(key, row) != null) {
            throw new IllegalArgumentException("the key is too long, or is put twice: " + key);
        }
        return row;
    }

    /** For a reader that takes a code for its own name where it finds no row. */
    void putName(String key, String code, String name) {
        put(key, name).implied(name.equals(code));
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    /** The rows that a reader cannot take from the parent. */
    byte[] encode(Table parent) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        rows.forEach((key, row) -> {
            Row above = parent.rows.get(key);
            if (above == null ? !row.isImplied : !isSame(row, above)) {
                writeCounted(out, row.facts.getBytes(US_ASCII));
                writeCounted(out, key.getBytes(US_ASCII));
                writeCounted(out, row.value);
            }
        });
        return out.toByteArray();
    }

    private static boolean isSame(Row left, Row right) {
        return Arrays.equals(left.value, right.value) && left.facts.equals(right.facts);
    }

    private static void writeCounted(ByteArrayOutputStream out, byte[] bytes) {
        int count = bytes.length;
        for (; count > 0x7f; count >>= 7) {
            out.write(count | 0x80);
        }
        out.write(count);
        out.writeBytes(bytes);
    }
}
