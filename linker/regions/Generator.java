import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Writes the files of lib/barebean/regions, which linker/archive/regions.c reads. Equal JDKs give equal bytes.
 *
 * <pre>
 *   Generator FILE         the names of all locales and zones
 *   Generator FILE NAME    the JAR of NAMETopic
 * </pre>
 *
 * A JAR has the entry "about", the entry "table" if the topic has a table for no locale, and one under the tag of
 * each locale that differs from its parent.
 */
final class Generator {
    private static final String HEADER = "Barebean regions 1";

    private Generator() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Path file = Path.of(arguments[0]);
        if (arguments.length == 1) {
            Files.write(file, names());
            return;
        }
        Topic topic = (Topic) Class.forName(arguments[1] + "Topic").getDeclaredConstructor().newInstance();
        try (ZipOutputStream jar = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            write(topic, arguments[1].toLowerCase(Locale.ROOT), jar);
        }
    }

    /** Unlike a language tag, this keeps the variants of ja_JP_JP and no_NO_NY, and has no extensions. */
    static String tagOf(Locale locale) {
        String tag = Stream.of(locale.getLanguage(), locale.getScript(), locale.getCountry(), locale.getVariant())
                             .filter(part -> !part.isEmpty())
                             .collect(Collectors.joining("-"));
        return tag.isEmpty() ? "und" : tag;
    }

    /** By tag, so a parent comes before its children. */
    static SortedMap<String, Locale> locales() {
        SortedMap<String, Locale> locales = new TreeMap<>();
        for (Locale locale : Locale.getAvailableLocales()) {
            locales.put(tagOf(locale), locale);
        }
        return locales;
    }

    private static List<String> names() throws IllegalAccessException {
        TreeSet<String> names = new TreeSet<>();
        locales().keySet().forEach(tag -> names.add("locale " + tag));
        for (Field field : Locale.class.getFields()) {
            if (field.get(null) instanceof Locale locale) {
                names.add("field " + field.getName() + " " + tagOf(locale));
            }
        }
        for (String id : TimeZone.getAvailableIDs()) {
            names.add("zone " + id);
        }
        return Stream.concat(Stream.of(HEADER), names.stream()).toList();
    }

    private static void write(Topic topic, String name, ZipOutputStream jar) throws IOException {
        List<String> about = new ArrayList<>(List.of(HEADER, "name " + name));
        topic.users().forEach(user -> about.add("user " + user));
        Table plain = new Table();
        topic.describe(plain);
        add(jar, "table", plain.encode(new Table()));
        if (writeLocales(topic, jar)) {
            about.add(topic.isBuiltIn() ? "locales other" : "locales all");
        }
        add(jar, "about", String.join("\n", about).getBytes(US_ASCII));
    }

    /** False if the topic says nothing of any locale. */
    private static boolean writeLocales(Topic topic, ZipOutputStream jar) throws IOException {
        boolean hasRows = false;
        Map<String, Table> family = new HashMap<>();
        for (Map.Entry<String, Locale> each : locales().entrySet()) {
            String tag = each.getKey();
            if (!tag.contains("-")) {
                family.clear();
            }
            Table table = new Table();
            topic.describe(each.getValue(), table);
            add(jar, tag, table.encode(parentOf(tag, family)));
            family.put(tag, table);
            hasRows |= !table.isEmpty();
        }
        return hasRows;
    }

    private static Table parentOf(String tag, Map<String, Table> family) {
        int end = tag.lastIndexOf('-');
        if (end < 0) {
            return new Table();
        }
        String shorter = tag.substring(0, end);
        return family.containsKey(shorter) ? family.get(shorter) : parentOf(shorter, family);
    }

    private static void add(ZipOutputStream jar, String name, byte[] contents) throws IOException {
        if (contents.length > 0) {
            ZipEntry entry = new ZipEntry(name);
            entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
            jar.putNextEntry(entry);
            jar.write(contents);
        }
    }
}
