import java.util.ArrayList;
import java.util.Currency;
import java.util.List;

/** Lists of codes that the JDK accepts, and yet does not give out in full. */
final class Codes {
    /** With --locales there may be a locale such as de-US, whose currency is not that of its data. */
    static final List<String> CURRENCY_USERS = List.of("java/util/Currency.*", "java/text/*.getCurrency",
            "java/text/*.setCurrency", "java/text/*.setInternationalCurrencySymbol", "makes-money", "--locales");

    private Codes() {}

    /** Every text of that many characters from the range, in order. */
    static List<String> spelled(char first, char last, int length) {
        if (length == 0) {
            return List.of("");
        }
        List<String> all = new ArrayList<>();
        for (String start : spelled(first, last, length - 1)) {
            for (char each = first; each <= last; each++) {
                all.add(start + each);
            }
        }
        return all;
    }

    static List<Currency> currencies() {
        List<Currency> all = new ArrayList<>();
        for (String code : spelled('A', 'Z', 3)) {
            try {
                all.add(Currency.getInstance(code));
            } catch (IllegalArgumentException unknown) {
                // Most are no currency.
            }
        }
        return all;
    }
}
