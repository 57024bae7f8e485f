package barebean.internal;

import java.util.Locale;

/** How a locale writes numbers. linker/regions/NumbersTopic.java writes the rows that this reads. */
public final class NumberSymbols {
    /** The texts of a row, after the one that has the single characters. */
    public static final int MINUS_TEXT = 1;
    public static final int PERCENT_TEXT = 2;
    public static final int PER_MILLE_TEXT = 3;
    public static final int EXPONENT = 4;
    public static final int INFINITY = 5;
    public static final int NOT_A_NUMBER = 6;
    public static final int NUMBER_PATTERN = 7;
    public static final int PERCENT_PATTERN = 8;
    public static final int CURRENCY_PATTERN = 9;

    private static final String[] ENGLISH_TEXTS = {
            "0.,-%\u2030;.,", "-", "%", "\u2030", "E", "\u221e", "NaN", "#,##0.###", "#,##0%", "\u00a4#,##0.00"};

    /** Programs seldom change between locales, so one is enough to remember. */
    private static NumberSymbols last;

    public final char zero;
    public final char decimal;
    public final char grouping;
    public final char minus;
    public final boolean hasGroups;

    /** The locale of the JDK that the data is from. */
    public final String tag;

    /** Null stands for English. */
    public final Locale locale;

    /** Null where the data is built in. */
    private final RegionTable table;
    private final String key;

    private NumberSymbols(Locale locale) {
        this.locale = locale;
        tag = locale instanceof Locale ? RegionTable.tagOf(locale, LocaleKeywords.country(locale)) : "en";
        String numbering = locale instanceof Locale ? LocaleKeywords.find(locale, "nu") : null;
        boolean isOwn = numbering == null || tag.equals("th-TH-TH") && numbering.equals("thai");
        key = isOwn ? "" : numbering;
        if (isOwn) {
            table = Regions.HAS_LOCALES && !RegionTable.isBuiltIn(tag) ? RegionTable.of("numbers", tag) : null;
        } else {
            table = Regions.HAS_LOCALES ? RegionTable.find("numberings/".concat(tag)) : null;
            if (table == null || table.locate(key) < 0) {
                throw RegionTable.leftOut("locale", tag + "-u-nu-" + numbering);
            }
        }
        String characters = text(0);
        zero = characters.charAt(0);
        decimal = characters.charAt(1);
        grouping = characters.charAt(2);
        minus = characters.charAt(3);
        hasGroups = text(NUMBER_PATTERN).indexOf(',') >= 0;
    }

    public static NumberSymbols of(Locale locale) {
        NumberSymbols symbols = last;
        if (symbols == null || symbols.locale != locale) {
            last = symbols = new NumberSymbols(locale);
        }
        return symbols;
    }

    /** May give null for a locale that is built in, so that a program with no other links none of this class. */
    public static NumberSymbols unlessEnglish(Locale locale) {
        if (Regions.HAS_LOCALES) {
            return of(locale);
        }
        // Comparing with Locale.US would make a sealed image keep locales that its program does not have.
        String name = locale.toString();
        if (name.isEmpty() || name.equals("en") || name.equals("en_US")) {
            return null;
        }
        throw RegionTable.leftOut("locale", name);
    }

    /**
     * Text 0 has the zero, the decimal and grouping separators, the minus, percent and per mille signs, the
     * separator of patterns, and the decimal and grouping separators for money.
     */
    public String text(int index) {
        if (table != null) {
            return table.text(key, index);
        }
        return index == CURRENCY_PATTERN && tag.equals("und") ? "\u00a4\u00a0#,##0.00" : ENGLISH_TEXTS[index];
    }

    /** The code, the symbol and the digits of the locale's currency, or null if only Currency can tell them. */
    public String[] money() {
        if (locale instanceof Locale && (LocaleKeywords.find(locale, "cu") != null || !hasOwnCountry())) {
            if (!Regions.HAS_LOCALES) {
                throw RegionTable.leftOut("locale", tag);
            }
            return null;
        }
        if (Regions.HAS_LOCALES && !RegionTable.isBuiltIn(tag)) {
            return RegionTable.of("numbers", tag).texts("$");
        }
        return tag.equals("en-US") ? new String[] {"USD", "$", "2"} : new String[] {"XXX", "\u00a4", "-1"};
    }

    /** It has not in de-US, whose data is that of de. */
    private boolean hasOwnCountry() {
        String country = LocaleKeywords.country(locale);
        return country.isEmpty() || tag.concat("-").contains("-" + country + "-");
    }

    /** Turns the digits, points and commas of an English numeral into this locale's. */
    public String localize(String numeral) {
        char[] characters = numeral.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            char each = characters[i];
            characters[i] = each == '.' ? decimal
                    : each == ','       ? grouping
                                        : each >= '0' && each <= '9' ? (char) (each - '0' + zero) : each;
        }
        return new String(characters);
    }
}
