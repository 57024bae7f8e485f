import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The JDK's list of its locales, in its order. */
final class AvailableTopic implements Topic {
    @Override
    public List<String> users() {
        return List.of("java/*.getAvailableLocales");
    }

    @Override
    public void describe(Table table) {
        table.put("", Arrays.stream(Locale.getAvailableLocales()).map(AvailableTopic::tagOf).toArray(String[]::new));
    }

    /** The usual tag of no_NO_NY is that of another locale. */
    private static String tagOf(Locale locale) {
        return locale.getVariant().equals("NY") ? "no-NO-x-lvariant-NY" : locale.toLanguageTag();
    }
}
