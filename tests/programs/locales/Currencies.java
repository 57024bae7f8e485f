import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.Currency;
import java.util.Locale;

public class Currencies extends NumberedChecks {
    public static void main(String[] args) {
        for (String code : new String[] {"EUR", "JPY", "KWD", "XAU", "ALL", "DEM", "ABC", "eur", "EURO", ""}) {
            show(() -> {
                Currency each = Currency.getInstance(code);
                return each + " " + each.getDefaultFractionDigits() + " " + each.getNumericCode() + " "
                        + each.getNumericCodeAsString() + " " + each.getSymbol() + " " + each.getSymbol(Locale.FRANCE)
                        + " " + each.getDisplayName(Locale.GERMAN) + " " + (each == Currency.getInstance(code));
            });
        }
        for (String tag : new String[] {"de-CH", "de", "de-AQ", "de-QQ", "de-JP", "en-US-u-cu-chf", "en-u-rg-gbzzzz"}) {
            show(() -> Currency.getInstance(Locale.forLanguageTag(tag)));
            show(() -> NumberFormat.getCurrencyInstance(Locale.forLanguageTag(tag)).format(1234.5));
        }
        kind(() -> Currency.getInstance((String) null));
        kind(() -> Currency.getInstance((Locale) null));

        DecimalFormat format = (DecimalFormat) NumberFormat.getCurrencyInstance(Locale.US);
        DecimalFormat copy = (DecimalFormat) format.clone();
        format.setCurrency(Currency.getInstance("JPY"));
        show(() -> format.format(1.5) + " " + copy.format(1.5) + " " + format.getCurrency());
        show(() -> format.equals(copy));
        kind(() -> {
            format.setCurrency(null);
            return format;
        });
        DecimalFormatSymbols symbols = new DecimalFormatSymbols(Locale.GERMANY);
        symbols.setInternationalCurrencySymbol("GBP");
        show(() -> symbols.getCurrencySymbol() + symbols.getCurrency());
        symbols.setInternationalCurrencySymbol("none");
        symbols.setMinusSign('~');
        symbols.setZeroDigit('a');
        symbols.setMonetaryDecimalSeparator(':');
        show(() -> symbols.getCurrency() + " " + new DecimalFormat("\u00a4\u00a4 0.0 \u00a4", symbols).format(-12.5));
    }
}
