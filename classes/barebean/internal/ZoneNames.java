package barebean.internal;

import java.util.Arrays;
import java.util.Locale;

/**
 * What the zones are called in a locale. A row is one of DateFormatSymbols.getZoneStrings: the id, then the long and
 * the short name of standard time, of daylight time, and of either. linker/regions/ZoneNamesTopic.java has the layout.
 */
public final class ZoneNames {
    private static final String TOPIC = "zonenames";
    private static final String INDEX = "?";
    private static final int ENTRY_SIZE = 5;
    private static final int ZONE_BITS = 10;
    private static final int ROW_LENGTH = 7;

    /** The places in a row that parsing tries. */
    private static final int LAST_SPECIFIC_NAME = 4;

    /** Finding a locale's table is slow, and programs seldom change between locales. */
    private static ZoneNames last;

    private final Locale locale;
    private final String tag;
    private RegionTable table;

    private ZoneNames(Locale locale) {
        this.locale = locale;
        tag = RegionTable.tagOf(locale);
    }

    private static ZoneNames of(Locale locale) {
        ZoneNames names = last;
        if (names == null || names.locale != locale) {
            last = names = new ZoneNames(locale);
        }
        return names;
    }

    private RegionTable table() {
        if (table == null) {
            // Date.toString is American in every image, and every image has the names in English.
            table = RegionTable.of(TOPIC, tag.equals("en-US") ? "en" : tag);
        }
        return table;
    }

    /** A name's place in a row. */
    public static int indexOf(boolean daylight, boolean isLong) {
        return (daylight ? 3 : 1) + (isLong ? 0 : 1);
    }

    /** Null if the JDK has no such zone. */
    public static String name(String id, Locale locale, int index) {
        ZoneNames names = of(locale);
        if (ZoneIds.isBuiltIn(id)) {
            if (RegionTable.isBuiltIn(names.tag)) {
                boolean isGreenwich = id.equals("GMT");
                return index % 2 == 0 ? isGreenwich ? id : "UTC"
                                      : isGreenwich ? "Greenwich Mean Time" : "Coordinated Universal Time";
            }
        } else if (ZoneHistory.find(id) == null) {
            if (ZoneIds.isKnown(id)) {
                throw RegionTable.leftOut("zone", id);
            }
            return null;
        }
        if (DateTables.HAS_ZONES || DateTables.HAS_LOCALES) {
            return names.table().text(id, index - 1);
        }
        throw RegionTable.leftOut("locale", names.tag);
    }

    /** Null for a zone that getZoneStrings does not list. */
    public static String[] row(String id, Locale locale) {
        String[] row = new String[ROW_LENGTH];
        row[0] = id;
        if (name(id, locale, ROW_LENGTH - 1) == null) {
            return null;
        }
        String[] names = DateTables.HAS_ZONES && !ZoneIds.isBuiltIn(id) ? of(locale).table().texts(id) : null;
        for (int i = 1; i < ROW_LENGTH; i++) {
            row[i] = names != null ? names[i - 1] : name(id, locale, i);
        }
        return row;
    }

    /** The rows of the zones that the image holds. The command takes all for a program that asks, or those listed. */
    public static String[][] rows(Locale locale) {
        String[] ids = ZoneIds.list(true, 0);
        String[][] rows = new String[ids.length][];
        int count = 0;
        for (String id : ids) {
            rows[count] = ZoneIds.isBuiltIn(id) || ZoneHistory.find(id) != null ? row(id, locale) : null;
            count += rows[count] == null ? 0 : 1;
        }
        return Arrays.copyOf(rows, count);
    }

    /** Whether the zones that the image holds have the same names in two locales. */
    public static boolean areSame(Locale left, Locale right) {
        if ((DateTables.HAS_ZONES || DateTables.HAS_LOCALES) && !of(left).tag.equals(of(right).tag)) {
            for (String key : of(left).table().keys()) {
                if (!key.equals(INDEX) && !Arrays.equals(row(key, left), row(key, right))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The place in the row of the first name that the text has at a position, or 0. The row may be null. */
    public static int match(String[] row, String text, int at) {
        for (int i = 1; row != null && i <= LAST_SPECIFIC_NAME; i++) {
            if (!row[i].isEmpty() && text.regionMatches(true, at, row[i], 0, row[i].length())) {
                return i;
            }
        }
        return 0;
    }

    /**
     * The row of the zone that a name in the text stands for, or null if there is no name. Many zones share a name,
     * and OpenJDK takes one of them. If the image lacks that one, this throws.
     */
    public static String[] find(String text, int at, Locale locale) {
        String[] utc = row("UTC", locale);
        if (match(utc, text, at) > 0) {
            return utc;
        }
        long range = DateTables.HAS_ZONE_IDS ? of(locale).table().locate(INDEX) : -1;
        if (range < 0) {
            throw new UnsupportedOperationException(
                    "the index of zones' names is not in this image; add it with --zones UTC");
        }
        int[] hashes = new int[Math.min(text.length() - at, Byte.MAX_VALUE) + 1];
        for (int i = 1; i < hashes.length; i++) {
            hashes[i] = 31 * hashes[i - 1] + Character.toLowerCase(Character.toUpperCase(text.charAt(at + i - 1)));
        }
        for (int entry = (int) (range >> 32); entry < (int) range; entry += ENTRY_SIZE) {
            int length = RegionTable.byteAt(entry);
            int zone = length < hashes.length ? (int) ZoneHistory.read(entry + 1, 4) ^ hashes[length] << ZONE_BITS : -1;
            String[] row = zone >>> ZONE_BITS == 0 ? row(ZoneIds.at(zone), locale) : null;
            if (match(row, text, at) > 0) {
                return row;
            }
        }
        return null;
    }
}
