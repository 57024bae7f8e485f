package java.util;

import barebean.internal.LocaleKeywords;
import barebean.internal.RegionTable;
import java.io.Serializable;

/** The data is from CurrenciesTopic, SymbolsTopic and MoneyTopic in linker/regions. */
@SuppressWarnings("serial")
public final class Currency implements Serializable {
    /** Both rows of the table are records of this size, which start with a code. */
    private static final int RECORD = 5;

    /** A currency's record ends in two bytes, with its number in the low bits and then its digits plus one. */
    private static final int NUMBER_BITS = 10;
    private static final int DIGITS_MASK = 7;
    private static final int UNLISTED = 1 << 15;

    /** The instances so far, since there is only one for each code. */
    private static Currency newest;

    private final Currency older;
    private final String code;
    private final int details;

    private Currency(String code, int details) {
        older = newest;
        this.code = code;
        this.details = details;
    }

    /** The position after the code in its record, or -1. */
    private static int find(String row, String code) {
        long records = LocaleCodes.table("currencies", "currencies").locate(row);
        for (int at = (int) (records >> 32); at < (int) records; at += RECORD) {
            if (RegionTable.hasAt(at, code)) {
                return at + code.length();
            }
        }
        return -1;
    }

    private static String codeAt(int at) {
        return new String(new char[] {
                (char) RegionTable.byteAt(at), (char) RegionTable.byteAt(at + 1), (char) RegionTable.byteAt(at + 2)});
    }

    /** Null for an unknown code. */
    private static synchronized Currency lookUp(String code) {
        for (Currency each = newest; each != null; each = each.older) {
            if (each.code.equals(code)) {
                return each;
            }
        }
        int at = code.length() == 3 ? find("codes", code) : -1;
        return at < 0 ? null : (newest = new Currency(code, RegionTable.byteAt(at) << 8 | RegionTable.byteAt(at + 1)));
    }

    public static Currency getInstance(String code) {
        Currency currency = lookUp(code);
        if (currency == null) {
            throw new IllegalArgumentException();
        }
        return currency;
    }

    public static Currency getInstance(Locale locale) {
        String named = LocaleKeywords.find(Objects.requireNonNull(locale), "cu");
        Currency currency = named == null ? null : lookUp(Subtags.upper(named));
        if (currency != null) {
            return currency;
        }
        String country = LocaleKeywords.country(locale);
        int at = country.length() == 2 ? find("countries", country) : -1;
        if (at < 0) {
            throw new IllegalArgumentException();
        }
        return lookUp(codeAt(at));
    }

    public static Set<Currency> getAvailableCurrencies() {
        Set<Currency> all = new HashSet<>();
        long records = LocaleCodes.table("currencies", "currencies").locate("codes");
        for (int at = (int) (records >> 32); at < (int) records; at += RECORD) {
            Currency each = lookUp(codeAt(at));
            if ((each.details & UNLISTED) == 0) {
                all.add(each);
            }
        }
        return all;
    }

    public String getCurrencyCode() {
        return code;
    }

    public int getDefaultFractionDigits() {
        return (details >> NUMBER_BITS & DIGITS_MASK) - 1;
    }

    public int getNumericCode() {
        return details & (1 << NUMBER_BITS) - 1;
    }

    public String getNumericCodeAsString() {
        return Integer.toString(1000 + getNumericCode()).substring(1);
    }

    public String getSymbol() {
        return getSymbol(DefaultLocales.display);
    }

    public String getSymbol(Locale locale) {
        return name("symbols", RegionTable.tagOf(locale, LocaleKeywords.country(locale)));
    }

    public String getDisplayName() {
        return getDisplayName(DefaultLocales.display);
    }

    public String getDisplayName(Locale locale) {
        return name("money", RegionTable.tagOf(locale));
    }

    private String name(String topic, String tag) {
        String name = RegionTable.of(topic, tag).text(code);
        return name != null ? name : code;
    }

    @Override
    public String toString() {
        return code;
    }
}
