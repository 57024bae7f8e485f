package java.util;

import barebean.internal.RegionTable;

/** The lists of locales, languages and countries, from AvailableTopic and CodesTopic in linker/regions. */
final class LocaleCodes {
    private LocaleCodes() {}

    /** A table that is missing only where the command never saw the code that asks for it. */
    static RegionTable table(String topic, String contents) {
        RegionTable table = RegionTable.find(topic);
        if (table == null) {
            throw new UnsupportedOperationException(
                    "the list of " + contents + " is not in this image; add it with --locales en");
        }
        return table;
    }

    static Locale[] available() {
        String[] tags = table("available", "locales").texts("");
        Locale[] locales = new Locale[tags.length];
        for (int i = 0; i < tags.length; i++) {
            locales[i] = Locale.forLanguageTag(tags[i]);
        }
        return locales;
    }

    static String[] all(String kind) {
        return table("codes", kind).texts(kind);
    }

    /** The kind is "language" or "country". */
    static String ofThreeLetters(Locale locale, String kind, String code) {
        if (code.isEmpty()) {
            return code;
        }
        String pairs = table("codes", "ISO codes").text(kind);
        for (int at = 0; code.length() == 2 && at < pairs.length(); at += 5) {
            if (pairs.startsWith(code, at)) {
                return pairs.substring(at + 2, at + 5);
            }
        }
        throw new MissingResourceException("Couldn't find 3-letter " + kind + " code for " + code,
                "FormatData_" + locale, "Short".concat(Subtags.title(kind)));
    }
}
