import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The currencies of ISO 4217, and which country has which. java.util.Currency describes the records. */
final class CurrenciesTopic implements Topic {
    @Override
    public List<String> users() {
        return Codes.CURRENCY_USERS;
    }

    @Override
    public void describe(Table table) {
        Set<Currency> listed = Currency.getAvailableCurrencies();
        ByteArrayOutputStream codes = new ByteArrayOutputStream();
        for (Currency each : Codes.currencies()) {
            int details = each.getNumericCode() | each.getDefaultFractionDigits() + 1 << 10
                    | (listed.contains(each) ? 0 : 1 << 15);
            codes.writeBytes(each.getCurrencyCode().getBytes(US_ASCII));
            codes.write(details >> 8);
            codes.write(details);
        }
        table.put("codes", codes.toByteArray());

        StringBuilder countries = new StringBuilder();
        for (String country : Codes.spelled('A', 'Z', 2)) {
            try {
                Currency currency = Currency.getInstance(new Locale("", country));
                countries.append(country).append(currency == null ? "---" : currency.getCurrencyCode());
            } catch (IllegalArgumentException noCountry) {
                // It gets no record.
            }
        }
        table.put("countries", countries.toString());
    }
}
