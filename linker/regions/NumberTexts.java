import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.Locale;

/** The texts that barebean.internal.NumberSymbols names. */
final class NumberTexts {
    private NumberTexts() {}

    static String[] of(Locale locale) {
        DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(locale);
        char[] characters = {symbols.getZeroDigit(), symbols.getDecimalSeparator(), symbols.getGroupingSeparator(),
                symbols.getMinusSign(), symbols.getPercent(), symbols.getPerMill(), symbols.getPatternSeparator(),
                symbols.getMonetaryDecimalSeparator(), symbols.getMonetaryGroupingSeparator()};
        // A sign may come with marks of direction, which only an affix shows.
        DecimalFormat percent = new DecimalFormat("0%", symbols);
        DecimalFormat perMille = new DecimalFormat("0\u2030", symbols);
        // The currency's digits have replaced the pattern's. With two, most countries' patterns are their language's.
        DecimalFormat money = (DecimalFormat) NumberFormat.getCurrencyInstance(locale);
        if (money.getCurrency().getDefaultFractionDigits() >= 0) {
            money.setMaximumFractionDigits(2);
            money.setMinimumFractionDigits(2);
        }
        return new String[] {new String(characters), percent.getNegativePrefix(), percent.getPositiveSuffix(),
                perMille.getPositiveSuffix(), symbols.getExponentSeparator(), symbols.getInfinity(), symbols.getNaN(),
                ((DecimalFormat) NumberFormat.getInstance(locale)).toPattern(),
                ((DecimalFormat) NumberFormat.getPercentInstance(locale)).toPattern(), money.toPattern()};
    }
}
