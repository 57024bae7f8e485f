import java.util.Currency;
import java.util.List;
import java.util.Locale;

/** Each currency's name, where that is not its code. */
final class MoneyTopic implements Topic {
    private final List<Currency> currencies = Codes.currencies();

    @Override
    public List<String> users() {
        return List.of("java/util/Currency.getDisplayName");
    }

    @Override
    public void describe(Locale locale, Table table) {
        for (Currency each : currencies) {
            table.putName(each.getCurrencyCode(), each.getCurrencyCode(), each.getDisplayName(locale));
        }
    }
}
