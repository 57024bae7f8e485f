import java.nio.ByteBuffer;
import java.text.DateFormatSymbols;
import java.text.ParsePosition;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What the zones are called, for barebean.internal.ZoneNames. A zone's row has its id as the key, and the six names
 * of DateFormatSymbols.getZoneStrings. A zone that is not listed there has only the four of TimeZone.getDisplayName.
 *
 * <p>The row "?" tells the zone that a name in a text stands for, whether or not an image holds that zone. It has five
 * bytes for each name, in the order in which SimpleDateFormat tries them: the length, then 22 bits of the hash code in
 * lower case, and 10 bits for the zone's place in TimeZone.getAvailableIDs.
 *
 * <p>The rows "?long" and "?short" do that for DateTimeFormatter, through barebean.internal.ZoneNameIndex. A name has
 * eight bytes: its length, a hash of it in lower case, 14 bits of a hash of it as it is, and the zone's place.
 * Locales with the same names share these rows, and "?long+" and "?short+" have the names whose zones differ.
 *
 * <p>A row such as "+Europe/Paris" goes into no image. It is for the zones with a name that is read as that one, and
 * makes the command bring it, so that a program can parse what it prints.
 */
final class ZoneNamesTopic implements Topic {
    private static final int ZONE_BITS = 10;
    private static final int SPECIFIC_NAMES = 4;
    private static final int HASH_FACTOR = 0x01000193;
    private static final Pattern OFFSET = Pattern.compile("Etc/GMT[+-][1-9]\\d?");
    private static final Pattern READ_AS_OFFSET = Pattern.compile("[+-]|GMT|UT(?!C)|UTC[+-]");

    private final Map<String, Integer> places = new HashMap<>();

    /** The JDK is slow to name the zones that are offsets. Locales that write two of them alike share them all. */
    private final Map<String, Map<String, String[]>> offsetNames = new HashMap<>();

    /** What some names stand for in the first locale that has just these names. */
    private final Map<Set<String>, Map<String, String>> usualZones = new HashMap<>();
    private String language;

    ZoneNamesTopic() {
        for (String id : TimeZone.getAvailableIDs()) {
            places.put(id, places.size());
        }
        if (places.size() > 1 << ZONE_BITS) {
            throw new IllegalStateException("too many zones");
        }
    }

    @Override
    public List<String> users() {
        return Stream.concat(ZonesTopic.USERS.stream(), DatesTopic.TIME_USERS.stream()).toList();
    }

    @Override
    public void describe(Locale locale, Table table) {
        String[][] rows = new DateFormatSymbols(locale).getZoneStrings();
        Map<String, String[]> listed = new HashMap<>();
        for (String[] row : rows) {
            listed.put(row[0], Arrays.copyOfRange(row, 1, row.length));
        }
        Map<String, String[]> offsets = offsetNames.computeIfAbsent(
                displayNames("Etc/GMT+5", locale)[0] + displayNames("Etc/GMT-5", locale)[0], key -> new HashMap<>());
        for (String id : TimeZone.getAvailableIDs()) {
            Map<String, String[]> known = OFFSET.matcher(id).matches() ? offsets : listed;
            Table.Row row = table.put(id, known.computeIfAbsent(id, key -> displayNames(id, locale)));
            if (ZonesTopic.BUILT_IN.contains(id)) {
                row.forFact("foreign");
            } else {
                row.forZones(ZonesTopic.idsThatBring(id));
            }
        }
        table.put("?", index(rows)).forFact(ZonesTopic.NAME_READERS);
        if (!locale.getLanguage().equals(language)) {
            language = locale.getLanguage();
            usualZones.clear();
        }
        Map<String, String> longNames = parsed(rows, 1, DateTimeFormatter.ofPattern("zzzz", locale));
        Map<String, String> shortNames = parsed(rows, 2, DateTimeFormatter.ofPattern("z", locale));
        putParsed(table, "?long", longNames);
        putParsed(table, "?short", shortNames);
        putBringers(table, rows, longNames, shortNames);
    }

    private static void putBringers(Table table, String[][] rows, Map<String, String> longNames,
            Map<String, String> shortNames) {
        Map<String, Set<String>> bringers = new TreeMap<>();
        for (String[] row : rows) {
            for (int i = 1; i < row.length; i++) {
                String meant = (i % 2 == 1 ? longNames : shortNames).get(row[i]);
                if (meant != null && !meant.equals(row[0])) {
                    bringers.computeIfAbsent(meant, id -> new TreeSet<>()).add(row[0]);
                }
            }
        }
        // Every image has the zones that are built in.
        bringers.forEach((id, others) -> table.put("+" + id)
                .forZones(others.stream().anyMatch(ZonesTopic.BUILT_IN::contains) ? List.of() : others));
    }

    /** The zone for every second name of the rows, from the first given, but for those that are read as offsets. */
    private Map<String, String> parsed(String[][] rows, int first, DateTimeFormatter parser) {
        Set<String> names = new TreeSet<>();
        for (String[] row : rows) {
            for (int i = first; i < row.length; i += 2) {
                names.add(row[i]);
            }
        }
        Map<String, String> zones = new TreeMap<>();
        for (String name : names) {
            ParsePosition position = new ParsePosition(0);
            TemporalAccessor parsed = READ_AS_OFFSET.matcher(name).lookingAt() ? null
                    : parser.parseUnresolved(name + "|", position);
            if (parsed != null && position.getIndex() == name.length()) {
                zones.put(name, parsed.query(TemporalQueries.zoneId()).getId());
            }
        }
        // Newer JDKs read more as offsets, such as the French ones with a true minus sign.
        zones.values().retainAll(places.keySet());
        return zones;
    }

    private void putParsed(Table table, String key, Map<String, String> zones) {
        Map<String, String> usual = usualZones.computeIfAbsent(zones.keySet(), names -> zones);
        Map<String, String> own = new TreeMap<>(zones);
        own.entrySet().removeAll(usual.entrySet());
        table.put(key, entries(usual)).forFact("parses-zone-names");
        table.put(key + "+", entries(own)).forFact("parses-zone-names");
    }

    private byte[] entries(Map<String, String> zones) {
        ByteBuffer out = ByteBuffer.allocate(8 * zones.size());
        zones.forEach((name, id) -> {
            int rest = hash(name) >>> 8 + ZONE_BITS << ZONE_BITS | places.get(id);
            out.put((byte) name.length()).putInt(hash(fold(name))).put((byte) (rest >> 16)).putShort((short) rest);
        });
        return out.array();
    }

    /** String.hashCode is the same for too many short names. */
    private static int hash(String name) {
        return name.chars().reduce(0, (hash, letter) -> (hash ^ letter) * HASH_FACTOR);
    }

    private static String[] displayNames(String id, Locale locale) {
        String[] names = new String[SPECIFIC_NAMES];
        TimeZone zone = TimeZone.getTimeZone(id);
        Arrays.setAll(names, i -> zone.getDisplayName(i >= 2, i % 2 == 0 ? TimeZone.LONG : TimeZone.SHORT, locale));
        return names;
    }

    private byte[] index(String[][] rows) {
        ByteBuffer out = ByteBuffer.allocate(5 * SPECIFIC_NAMES * rows.length);
        Set<String> seen = new HashSet<>();
        for (String[] row : rows) {
            for (int i = 1; i <= SPECIFIC_NAMES; i++) {
                String folded = fold(row[i]);
                // A text that starts with GMT is read as an offset.
                if (!folded.isEmpty() && !folded.startsWith("gmt") && seen.add(folded)) {
                    out.put((byte) folded.length()).putInt(folded.hashCode() << ZONE_BITS | places.get(row[0]));
                }
            }
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    private static String fold(String name) {
        char[] letters = name.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = Character.toLowerCase(Character.toUpperCase(letters[i]));
        }
        return new String(letters);
    }
}
