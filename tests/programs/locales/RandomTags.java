import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;

/** Random language tags, and random calls to Locale's constructor and its builder. */
// test: skip stress
public class RandomTags {
    static final Random RANDOM = new Random(5);
    static final String[] STARTS = {"en", "DE", "und", "ja-JP", "th-TH", "no-NO", "zh", "iw", "x", "i", "", "sr-latn",
            "no-bok", "i-klingon", "zh-min-nan", "en-GB-oed", "cel-gaulish"};
    static final String[] SUBTAGS = {"u", "u", "x", "a", "Z", "nu", "ca", "US", "JP", "TH", "NY", "419", "Hant", "thai",
            "yue", "1996", "POSIX", "lvariant", "valencia", "toolongsubtag", "", "a$", "7", "b1"};

    public static void main(String[] args) {
        for (int i = args.length > 0 ? Integer.parseInt(args[0]) : 60; i > 0; i--) {
            String tag = pick(STARTS) + (RANDOM.nextInt(8) == 0 ? "" : "-" + subtags(6, "-"));
            show(tag, () -> Locale.forLanguageTag(tag));
            show("strictly", () -> new Locale.Builder().setLanguageTag(tag).build());

            String[] parts = {pick(STARTS).split("-")[0], pick(SUBTAGS), subtags(3, "_")};
            show(String.join(",", parts), () -> new Locale(parts[0], parts[1], parts[2]));
            show("rebuilt", () -> new Locale.Builder().setLocale(new Locale(parts[0], parts[1], parts[2])).build());

            Locale.Builder builder = new Locale.Builder().setLanguage("de");
            for (int j = 0; j < 5; j++) {
                int kind = RANDOM.nextInt(8);
                String one = pick(SUBTAGS);
                String several = subtags(4, "-");
                show(kind + " " + one + " " + several, () -> change(builder, kind, one, several).build());
            }
        }
    }

    static Locale.Builder change(Locale.Builder builder, int kind, String one, String several) {
        return switch (kind) {
            case 0 -> builder.setScript(one);
            case 1 -> builder.setRegion(one);
            case 2 -> builder.setVariant(several);
            case 3 -> builder.setExtension(one.isEmpty() ? 'u' : one.charAt(0), several);
            case 4 -> builder.setUnicodeLocaleKeyword(one, several);
            case 5 -> builder.setUnicodeLocaleKeyword(one, null);
            case 6 -> builder.addUnicodeLocaleAttribute(one);
            default -> builder.removeUnicodeLocaleAttribute(one);
        };
    }

    static void show(String title, Callable<Locale> maker) {
        try {
            Locale locale = maker.call();
            System.out.println(title + ": " + locale + " " + locale.toLanguageTag() + " " + locale.hashCode() + " "
                    + locale.getVariant() + " " + locale.getExtensionKeys() + " " + locale.getExtension('x') + " "
                    + locale.getUnicodeLocaleAttributes() + " " + locale.getUnicodeLocaleKeys() + " "
                    + locale.getUnicodeLocaleType("nu") + " " + locale.stripExtensions() + " "
                    + locale.equals(locale.clone()));
        } catch (Exception e) {
            System.out.println(title + ": " + e);
        }
    }

    static String subtags(int most, String separator) {
        String text = pick(SUBTAGS);
        for (int i = RANDOM.nextInt(most); i > 0; i--) {
            text += separator + pick(SUBTAGS);
        }
        return text;
    }

    static String pick(String[] choices) {
        return choices[RANDOM.nextInt(choices.length)];
    }
}
