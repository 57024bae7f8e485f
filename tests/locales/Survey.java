import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.Arrays;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;
import java.util.concurrent.Callable;

/** Prints what each locale of the arguments knows about numbers, money and names. "all" stands for every one. */
public class Survey {
    static final List<String> CURRENCIES = List.of("USD", "EUR", "JPY", "CHF", "KWD", "XAU", "DEM", "XXX");

    public static void main(String[] args) {
        Locale[] locales = args[0].equals("all")
                ? Locale.getAvailableLocales()
                : Arrays.stream(args).map(Locale::forLanguageTag).toArray(Locale[]::new);
        for (int i = 0; i < locales.length; i++) {
            Locale locale = locales[i];
            Locale other = locales[(i * 7 + 1) % locales.length].stripExtensions();
            System.out.println("== " + locale + " " + locale.toLanguageTag());
            numbers(locale);
            money(locale);
            Locale nameable = locale.getVariant().isEmpty() ? locale.stripExtensions() : locale;
            show(() -> other.getDisplayName(locale) + "|" + nameable.getDisplayName(locale));
            show(() -> locale.getISO3Language() + locale.getISO3Country());
            show(() -> "Ii\u0130\u00cc".toLowerCase(locale) + "Ii\u0307\u0131".toUpperCase(locale));
        }
    }

    static void numbers(Locale locale) {
        for (NumberFormat each : List.of(NumberFormat.getInstance(locale), NumberFormat.getIntegerInstance(locale),
                     NumberFormat.getPercentInstance(locale), NumberFormat.getCurrencyInstance(locale))) {
            DecimalFormat format = (DecimalFormat) each;
            String text = format.format(-1234567.891);
            show(() -> format.toPattern() + " " + format.toLocalizedPattern() + " " + format.format(0.5) + " " + text
                            + " " + format.parse(text));
        }
        DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(locale);
        DecimalFormat odd = new DecimalFormat("0.0E0\u2030", symbols);
        show(() -> odd.format(-0.00000125) + odd.format(Double.NaN) + odd.format(Double.POSITIVE_INFINITY));
        String printed = String.format(locale, "%,d %,.2f", -1234567, 1234.5);
        show(() -> printed + String.format(locale, " %08.1e %(,g %x", 12.5, -1234.5, 16));
        show(() -> {
            Scanner scanner = new Scanner(printed).useLocale(locale);
            return scanner.nextInt() + " " + scanner.nextDouble();
        });
    }

    static void money(Locale locale) {
        DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(locale);
        show(() -> symbols.getCurrency() + symbols.getInternationalCurrencySymbol() + symbols.getCurrencySymbol());
        show(() -> Currency.getInstance(locale));
        show(() -> CURRENCIES.stream()
                           .map(Currency::getInstance)
                           .map(each -> each.getSymbol(locale) + " " + each.getDisplayName(locale))
                           .toList());
    }

    static void show(Callable<Object> step) {
        try {
            System.out.println(step.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }
}
