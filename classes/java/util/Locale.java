package java.util;

import barebean.internal.Guard;
import java.io.Serializable;

/** A locale is only a name here: text is formatted, parsed and cased by the root locale's rules in all. */
@SuppressWarnings("serial")
public final class Locale implements Cloneable, Serializable {
    public static final Locale ROOT = new Locale("");
    public static final Locale ENGLISH = new Locale("en");
    public static final Locale US = new Locale("en", "US");
    public static final Locale UK = new Locale("en", "GB");
    public static final Locale CANADA = new Locale("en", "CA");
    public static final Locale FRENCH = new Locale("fr");
    public static final Locale FRANCE = new Locale("fr", "FR");
    public static final Locale CANADA_FRENCH = new Locale("fr", "CA");
    public static final Locale GERMAN = new Locale("de");
    public static final Locale GERMANY = new Locale("de", "DE");
    public static final Locale ITALIAN = new Locale("it");
    public static final Locale ITALY = new Locale("it", "IT");
    public static final Locale JAPANESE = new Locale("ja");
    public static final Locale JAPAN = new Locale("ja", "JP");
    public static final Locale KOREAN = new Locale("ko");
    public static final Locale KOREA = new Locale("ko", "KR");
    public static final Locale CHINESE = new Locale("zh");
    public static final Locale CHINA = new Locale("zh", "CN");
    public static final Locale TAIWAN = new Locale("zh", "TW");
    public static final Locale PRC = CHINA;
    public static final Locale SIMPLIFIED_CHINESE = CHINA;
    public static final Locale TRADITIONAL_CHINESE = TAIWAN;

    private static Locale current = ROOT;

    private final String language;
    private final String country;
    private final String variant;

    public enum Category { DISPLAY, FORMAT }

    public Locale(String language) {
        this(language, "", "");
    }

    public Locale(String language, String country) {
        this(language, country, "");
    }

    public Locale(String language, String country, String variant) {
        this.language = asciiCase(language, 'A');
        this.country = asciiCase(country, 'a');
        this.variant = Objects.requireNonNull(variant);
    }

    /** Swaps the case of the 26 letters from the first, without linking Character's tables. */
    private static String asciiCase(String code, char first) {
        String result = code;
        for (int i = 0; i < code.length(); i++) {
            char letter = code.charAt(i);
            if (letter >= first && letter < first + 26) {
                result = result.replace(letter, (char) (letter ^ 0x20));
            }
        }
        return result;
    }

    public static Locale getDefault() {
        return current;
    }

    public static Locale getDefault(Category category) {
        return current;
    }

    public static void setDefault(Locale locale) {
        Guard.checkPropertyWrite("user.language");
        current = Objects.requireNonNull(locale, "Can't set default locale to NULL");
    }

    /** There is one default for all categories. */
    public static void setDefault(Category category, Locale locale) {
        setDefault(locale);
    }

    public static Locale[] getAvailableLocales() {
        return new Locale[] {ROOT, ENGLISH, US};
    }

    /** Reads a language, a region and a variant; scripts and extensions are not understood. */
    public static Locale forLanguageTag(String tag) {
        StringTokenizer parts = new StringTokenizer(tag, "-");
        String[] fields = {"", "", ""};
        for (int i = 0; i < fields.length && parts.hasMoreTokens(); i++) {
            fields[i] = parts.nextToken();
        }
        return new Locale(fields[0].equals("und") ? "" : fields[0], fields[1], fields[2]);
    }

    public String getLanguage() {
        return language;
    }

    public String getScript() {
        return "";
    }

    public String getCountry() {
        return country;
    }

    public String getVariant() {
        return variant;
    }

    public String toLanguageTag() {
        return (language.isEmpty() ? "und" : language) + (country.isEmpty() ? "" : "-") + country
                + (variant.isEmpty() ? "" : "-") + variant;
    }

    @Override
    public String toString() {
        if (variant.isEmpty() || language.isEmpty() && country.isEmpty()) {
            return country.isEmpty() ? language : language + "_" + country;
        }
        return language + "_" + country + "_" + variant;
    }

    @Override
    public Object clone() {
        return new Locale(language, country, variant);
    }

    @Override
    public int hashCode() {
        return (language.hashCode() * 31 * 31 + country.hashCode()) * 31 + variant.hashCode();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Locale locale && language.equals(locale.language) && country.equals(locale.country)
                && variant.equals(locale.variant);
    }
}
