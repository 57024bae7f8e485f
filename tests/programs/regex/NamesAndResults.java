import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

// test: skip stress
/**
 * What each name of a character class means after each prefix, and matches that outlive their matcher's
 * state.
 */
public class NamesAndResults extends NumberedChecks {
    static final String NAMES = "Lower lower Digit Punct Graph Print Blank XDigit Space Lu Titlecase TitleCase"
            + " Letter Hex_Digit JoinControl Defined -";
    static final String SAMPLE =
            "\0\t\n !0Afg_~\u007f\u0085\u00a0\u00ad\u00e9\u01c5\u0301\u0378\u0663\u200d\u2028\uff21\ue000";

    static String members(String name, int flags) {
        try {
            return Integer.toString(
                    Pattern.compile("\\P{" + name + "}", flags).matcher(SAMPLE).replaceAll("").hashCode(),
                    36);
        } catch (PatternSyntaxException e) {
            return "-";
        }
    }

    static void names() {
        for (String name : NAMES.split(" ")) {
            StringBuilder line = new StringBuilder(name);
            for (String prefix : new String[] {"", "Is", "java", "gc=", "sc="}) {
                for (int flags : new int[] {0, Pattern.CASE_INSENSITIVE, Pattern.UNICODE_CHARACTER_CLASS}) {
                    line.append(' ').append(members(prefix + name, flags));
                }
            }
            System.out.println(line);
        }
    }

    static void results() {
        StringBuilder text = new StringBuilder("xxabc");
        Matcher matcher = Pattern.compile("(?<=(a))b(?=(c))(d)?").matcher(text);
        show(() -> matcher.toMatchResult().groupCount());
        kind(() -> matcher.toMatchResult().start());
        kind(() -> matcher.group(null));
        matcher.find();
        MatchResult kept = matcher.toMatchResult();
        text.setLength(0);
        show(() -> kept.group(1) + kept.group() + kept.group(2) + kept.group(3) + kept.start() + kept.end(2));
        show(() -> kept.group(4));

        Matcher empty = Pattern.compile("a*").matcher("a");
        show(() -> empty.results().count() + " " + empty.group());
        show(() -> empty.replaceAll(match -> String.valueOf(empty.find())));
        show(() -> empty.reset().results().map(match -> empty.reset()).limit(5).count());
    }

    public static void main(String[] args) {
        names();
        results();
    }
}
