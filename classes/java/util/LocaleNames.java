package java.util;

import barebean.internal.RegionTable;

/** What a reader calls a locale and its parts, from linker/regions/NamesTopic.java. */
final class LocaleNames {
    /** A row's key is one of these and a code. Where there is no row, the name is the code. */
    static final String LANGUAGE = "l";
    static final String SCRIPT = "s";
    static final String COUNTRY = "c";
    private static final String VARIANT = "v";
    private static final String KEYWORD = "k";

    /** The texts of the row "": what goes around the details, and between them. */
    private static final int OPENING = 0;
    private static final int CLOSING = 1;
    private static final int BETWEEN = 2;

    private LocaleNames() {}

    private static RegionTable table(Locale reader) {
        return RegionTable.of("names", RegionTable.tagOf(reader));
    }

    static String of(String kind, String code, Locale reader) {
        Objects.requireNonNull(reader);
        String name = code.isEmpty() ? null : table(reader).text(kind.concat(code));
        return name != null ? name : code;
    }

    static String ofVariant(String variant, Locale reader) {
        List<String> names = new ArrayList<>();
        addVariants(names, variant, reader);
        return names.isEmpty() ? "" : String.join(table(reader).text("", BETWEEN), names);
    }

    private static void addVariants(List<String> names, String variant, Locale reader) {
        for (StringTokenizer parts = new StringTokenizer(variant, "_"); parts.hasMoreTokens();) {
            names.add(of(VARIANT, parts.nextToken(), reader));
        }
    }

    static String ofWhole(Locale locale, Locale reader) {
        List<String> names = new ArrayList<>();
        names.add(locale.getDisplayLanguage(reader));
        names.add(locale.getDisplayScript(reader));
        names.add(locale.getDisplayCountry(reader));
        names.removeIf(String::isEmpty);
        if (names.isEmpty()) {
            return locale.getDisplayVariant(reader);
        }
        addVariants(names, locale.getVariant(), reader);
        RegionTable table = table(reader);
        names.addAll(locale.getUnicodeLocaleAttributes());
        for (String key : locale.getUnicodeLocaleKeys()) {
            String keyword = key + "-" + locale.getUnicodeLocaleType(key);
            String name = table.text(KEYWORD.concat(keyword));
            if (name == null) {
                throw new UnsupportedOperationException("Barebean has no name for the keyword ".concat(keyword));
            }
            names.add(name);
        }
        String main = names.remove(0);
        String[] marks = table.texts("");
        return names.isEmpty() ? main : main + marks[OPENING] + String.join(marks[BETWEEN], names) + marks[CLOSING];
    }
}
