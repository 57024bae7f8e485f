import java.util.List;
import java.util.Locale;

/** What NumbersTopic has, for a locale that chooses its digits, as ar-EG-u-nu-latn does. */
final class NumberingsTopic implements Topic {
    /** CLDR's systems of ten digits in the basic plane. The JDK has no list of them. */
    private static final String SYSTEMS = """
            arab arabext bali beng cham deva fullwide gujr guru java kali khmr knda lana lanatham laoo latn lepc limb
            mlym mong mtei mymr mymrshan nkoo olck orya saur sund talu tamldec telu thai tibt vaii""";

    @Override
    public List<String> users() {
        return List.of("word:nu");
    }

    @Override
    public void describe(Locale locale, Table table) {
        for (String system : SYSTEMS.split("\\s")) {
            Locale numbered = new Locale.Builder().setLocale(locale).setUnicodeLocaleKeyword("nu", system).build();
            table.put(system, NumberTexts.of(numbered)).forFact("word:" + system);
        }
    }
}
