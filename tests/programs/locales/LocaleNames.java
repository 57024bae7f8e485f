import java.util.Locale;

public class LocaleNames extends NumberedChecks {
    public static void main(String[] args) {
        Locale[] locales = {Locale.GERMANY, Locale.ROOT, Locale.forLanguageTag("sr-Cyrl-419-1996-other"),
                new Locale("", "CH"), new Locale("", "", "A_B"), new Locale("qq", "QQ"), new Locale("ja", "JP", "JP")};
        for (Locale each : locales) {
            show(() -> each.getDisplayName() + "|" + each.getDisplayName(Locale.GERMANY));
            show(() -> each.getDisplayLanguage() + "|" + each.getDisplayScript() + "|" + each.getDisplayCountry() + "|"
                            + each.getDisplayVariant());
            show(each::getISO3Language);
            show(each::getISO3Country);
        }
        kind(() -> Locale.ROOT.getDisplayLanguage(null));
        show(() -> String.join("", Locale.getISOCountries()).hashCode());
        show(() -> String.join("", Locale.getISOLanguages()).hashCode());
    }
}
