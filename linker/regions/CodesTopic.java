import java.util.List;
import java.util.Locale;

/** The codes of ISO 639 and ISO 3166. */
final class CodesTopic implements Topic {
    @Override
    public List<String> users() {
        return List.of("java/util/Locale.getISO*");
    }

    /** The rows "language" and "country" have each code of two letters, followed by that of three. */
    @Override
    public void describe(Table table) {
        StringBuilder languages = new StringBuilder();
        for (String code : Locale.getISOLanguages()) {
            languages.append(code).append(new Locale(code).getISO3Language());
        }
        StringBuilder countries = new StringBuilder();
        for (String code : Locale.getISOCountries()) {
            countries.append(code).append(new Locale("", code).getISO3Country());
        }
        table.put("language", languages.toString());
        table.put("country", countries.toString());
        table.put("languages", Locale.getISOLanguages());
        table.put("countries", Locale.getISOCountries());
    }
}
