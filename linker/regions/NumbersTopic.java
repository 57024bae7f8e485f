import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;

/** The symbols and patterns of numbers, for barebean.internal.NumberSymbols. They are too small to leave out. */
final class NumbersTopic implements Topic {
    @Override
    public List<String> users() {
        return List.of("foreign");
    }

    @Override
    public boolean isBuiltIn() {
        return true;
    }

    /** The row "$" has the code, the symbol and the digits of the country's currency. */
    @Override
    public void describe(Locale locale, Table table) {
        table.put("", NumberTexts.of(locale));
        DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(locale);
        table.put("$", symbols.getInternationalCurrencySymbol(), symbols.getCurrencySymbol(),
                String.valueOf(symbols.getCurrency().getDefaultFractionDigits()));
    }
}
