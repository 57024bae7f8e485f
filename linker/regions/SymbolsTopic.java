import java.util.Currency;
import java.util.List;
import java.util.Locale;

/** Each currency's symbol, where that is not its code. */
final class SymbolsTopic implements Topic {
    private final List<Currency> currencies = Codes.currencies();

    @Override
    public List<String> users() {
        return Codes.CURRENCY_USERS;
    }

    @Override
    public void describe(Locale locale, Table table) {
        for (Currency each : currencies) {
            table.putName(each.getCurrencyCode(), each.getCurrencyCode(), each.getSymbol(locale));
        }
    }
}
