import java.util.Locale;

/** A locale's data is in the image however the constant that names it gets to Locale. */
// test: boards pico stm32f4discovery microbit:sealed
public class NamedLocales {
    static final String[][] PARTS = {{"de", "CH"}, {"pt", "br"}, {"xx", "YY"}, {"de", "US"}, {"iw", "IL"}};

    public static void main(String[] args) {
        show(Locale.GERMANY);
        show(Locale.ROOT);
        for (String[] parts : PARTS) {
            show(new Locale(parts[0], parts[1]));
        }
        show(tagged("ar-EG"));
        show(tagged("ar-EG-u-nu-latn"));
        show(tagged("fr_FR.UTF-8".substring(0, 5).replace('_', '-')));
        show(new Locale.Builder().setLanguage("sr").setScript("Latn").build());
        show(new Locale("tr"));
    }

    static Locale tagged(String tag) {
        return Locale.forLanguageTag(tag);
    }

    static void show(Locale locale) {
        System.out.println(locale + String.format(locale, " %,d %08d %x %S", -1234567, 42, 17, "title"));
    }
}
