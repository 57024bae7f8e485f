package barebean.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Data on a locale, on currencies or on time zones, read where the command put it in the archive. A table is rows of
 * a key and a value, each after its length, and a locale's table goes on in its parent's. docs/locales.md has the
 * bytes, and linker/regions the keys. A topic must be named by a literal, or a sealed image drops its tables.
 */
public final class RegionTable {
    private static final int BETWEEN_TEXTS = 0xff;

    private final int start;
    private final int end;
    private final RegionTable parent;

    private RegionTable(long range, RegionTable parent) {
        start = (int) (range >> 32);
        end = (int) range;
        this.parent = parent;
    }

    /** The topic's table that belongs to no locale, or null if the image lacks it. */
    public static RegionTable find(String topic) {
        if (Regions.HAS_TABLES) {
            long range = ArchiveInputStream.locate(Regions.TABLES.concat(topic), 0);
            return range < 0 ? null : new RegionTable(range, parentOf(topic));
        }
        return null;
    }

    /** The table of "dates/de" for "dates/de-Latn-DE", since the JDK has no de-Latn. */
    private static RegionTable parentOf(String name) {
        int end = name.lastIndexOf('-');
        if (end < 0) {
            return null;
        }
        RegionTable found = find(name.substring(0, end));
        return found != null ? found : parentOf(name.substring(0, end));
    }

    /** The topic's table for a result of {@link #tagOf}. */
    public static RegionTable of(String topic, String tag) {
        RegionTable table = find(topic + "/" + tag);
        if (table == null) {
            throw leftOut("locale", tag);
        }
        return table;
    }

    public static boolean isBuiltIn(String tag) {
        return tag.equals("und") || tag.equals("en") || tag.equals("en-US");
    }

    /** The closest locale that the JDK has. Throws if that is one whose language the image lacks. */
    public static String tagOf(Locale locale) {
        return tagOf(locale, locale.getCountry());
    }

    /** The same for the locale as it would be in another country. */
    public static String tagOf(Locale locale, String country) {
        String language = locale.getLanguage();
        String script = ending(locale.getScript());
        String place = ending(country);
        String variant = ending(country.isEmpty() ? "" : locale.getVariant());
        String tag = language.isEmpty() ? "und" : language + script + place + variant;
        if (isBuiltIn(tag)) {
            return tag;
        }
        RegionTable tags = Regions.HAS_LOCALES ? find("tags") : null;
        if (tags instanceof RegionTable && tags.locate(language) >= 0) {
            for (String each :
                    new String[] {script + place + variant, script + place, script, place + variant, place}) {
                if (!each.isEmpty() && tags.hasWord(language, each.substring(1))) {
                    return language.concat(each);
                }
            }
            return language;
        }
        if (tags instanceof RegionTable && tags.locate("") >= 0 && !tags.hasWord("", language)) {
            return "und";
        }
        throw leftOut("locale", tag);
    }

    private static String ending(String subtag) {
        return subtag.isEmpty() ? subtag : "-".concat(subtag);
    }

    /** The kind is "locale" or "zone". */
    public static UnsupportedOperationException leftOut(String kind, String name) {
        return new UnsupportedOperationException(
                "the " + kind + " " + name + " is not in this image; add it with --" + kind + "s " + name);
    }

    /** The start of the row's value in the high half and its end in the low half, or -1. */
    public long locate(String key) {
        for (int row = start; row < end;) {
            long value = valueAt(row);
            if (byteAt(row) == key.length() && hasAt(row + 1, key)) {
                return value;
            }
            row = (int) value;
        }
        return parent != null ? parent.locate(key) : -1;
    }

    private static long valueAt(int row) {
        int at = row + 1 + byteAt(row);
        int length = 0;
        for (int shift = 0, part = 0x80; part >= 0x80; shift += 7) {
            part = byteAt(at++);
            length |= (part & 0x7f) << shift;
        }
        return (long) at << 32 | at + length;
    }

    /** Whether these ASCII characters lie at the position. */
    public static boolean hasAt(int position, String text) {
        for (int i = 0; i < text.length(); i++) {
            if (byteAt(position + i) != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the row's value has the word, with a space on either side. */
    public boolean hasWord(String key, String word) {
        String wanted = " " + word + " ";
        long value = locate(key);
        for (int at = (int) (value >> 32); at + wanted.length() <= (int) value; at++) {
            if (hasAt(at, wanted)) {
                return word.indexOf(' ') < 0;
            }
        }
        return false;
    }

    public static int byteAt(int position) {
        return ArchiveInputStream.byteAt(position);
    }

    /** The row's first text, or null. */
    public String text(String key) {
        return text(key, 0);
    }

    /** Null if there is no such row, or it has too few texts. */
    public String text(String key, int index) {
        long value = locate(key);
        int at = (int) (value >> 32);
        for (int i = 0; i < index && at <= (int) value; i++) {
            at = endOfText(at, (int) value) + 1;
        }
        return value < 0 || at > (int) value ? null : decode(at, endOfText(at, (int) value));
    }

    /** Null if there is no such row. */
    public String[] texts(String key) {
        long value = locate(key);
        if (value < 0) {
            return null;
        }
        int count = 0;
        for (int at = (int) (value >> 32); at <= (int) value; at = endOfText(at, (int) value) + 1) {
            count++;
        }
        String[] texts = new String[count];
        for (int i = 0, at = (int) (value >> 32); i < count; i++) {
            int textEnd = endOfText(at, (int) value);
            texts[i] = decode(at, textEnd);
            at = textEnd + 1;
        }
        return texts;
    }

    /** In the order of the rows, with a parent's first. */
    public String[] keys() {
        List<String> keys = new ArrayList<>();
        if (parent != null) {
            for (String key : parent.keys()) {
                keys.add(key);
            }
        }
        for (int row = start; row < end; row = (int) valueAt(row)) {
            String key = decode(row + 1, row + 1 + byteAt(row));
            if (parent == null || parent.locate(key) < 0) {
                keys.add(key);
            }
        }
        return keys.toArray(new String[0]);
    }

    private static int endOfText(int at, int limit) {
        while (at < limit && byteAt(at) != BETWEEN_TEXTS) {
            at++;
        }
        return at;
    }

    private static String decode(int from, int to) {
        byte[] bytes = new byte[to - from];
        ArchiveInputStream.copy(from, bytes, 0, bytes.length);
        return new String(bytes);
    }
}
