import java.util.Locale;
import java.util.MissingResourceException;
import java.util.ResourceBundle;

/** Which bundle a locale falls back to. Those for French, and the only one of the name Broken, are malformed. */
public class Main {
    static final String[] TAGS = {"zh-Hant", "zh-Hant-TW", "zh-CN", "zh-HK", "sr-Latn-RS", "sr-Cyrl", "nb-NO", "nn-NO",
            "no-NO-x-lvariant-NY", "he-IL", "de-CH-x-lvariant-A-B", "fr", "und"};

    public static void main(String[] args) {
        for (String tag : TAGS) {
            ResourceBundle bundle = ResourceBundle.getBundle("Texts", Locale.forLanguageTag(tag));
            System.out.println(tag + " " + bundle.getString("name") + " " + bundle.getLocale());
        }
        ResourceBundle first = ResourceBundle.getBundle("Texts");
        System.out.println(first.getLocale() + " " + (first == ResourceBundle.getBundle("Texts", Locale.US)));
        ResourceBundle.clearCache();
        System.out.println(first == ResourceBundle.getBundle("Texts"));
        try {
            ResourceBundle.getBundle("Broken");
        } catch (MissingResourceException e) {
            System.out.println(e.getMessage() + " " + e.getCause());
        }
    }
}
