// test: skip stress
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

public class Patterns extends NamedChecks {
    static Object found(String regex, String input) {
        List<String> found = new ArrayList<>();
        for (Matcher matcher = Pattern.compile(regex).matcher(input); matcher.find();) {
            found.add(matcher.start() + "-" + matcher.end());
        }
        return found;
    }

    static void syntax() {
        for (String bad :
                new String[] {"(a", "a)", "*a", "a**", "[a", "[b-a]", "a{", "a{2", "a{3,1}", "\\y", "\\p{Foo}", "\\p{L",
                        "(?<1a>x)", "(?<a>x)(?<a>y)", "\\k<z>", "(?z)", "\\x4", "\\u12", "\\08", "[]", "a{,2}"}) {
            try {
                System.out.println("accepted " + Pattern.compile(bad));
            } catch (PatternSyntaxException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    static void classes() {
        String sample = "aZ5_ \t-+$]\u00e9\u00c9\u0301\u03b1\u0416\u0663\u00a0\ud83d\ude00\\^&";
        String[] sets = {"\\p{Lower}", "\\p{Upper}", "\\p{Alpha}", "\\p{Alnum}", "\\p{Punct}", "\\p{Graph}",
                "\\p{Print}", "\\p{Blank}", "\\p{Cntrl}", "\\p{XDigit}", "\\p{Space}", "\\p{ASCII}", "\\pL", "\\PL",
                "\\p{Ll}", "\\p{IsLu}", "\\p{gc=Nd}", "\\p{M}", "\\p{Sc}", "\\p{IsAlphabetic}", "\\p{IsDigit}",
                "\\p{IsWhite_Space}", "\\h", "\\V", "\\p{javaLowerCase}", "\\p{javaWhitespace}",
                "\\p{javaJavaIdentifierStart}", "\\p{InGreek}", "(?U)\\w", "\\p{InCombiningDiacriticalMarks}",
                "(?U)\\d", "(?U)\\s", "(?U)\\p{Alpha}", "(?i)\\p{Lower}", "(?i)[a-y]", "(?iu)\u00e9", "(?i)\u00e9",
                "[]a]", "[^]a]", "[a-]", "[\\w-+]", "[+-\\-]", "[a[5[Z]]]", "[^a[Z]]", "[a&b]", "[\\w&&[^\\d]&&[^_]]",
                "[\\Q]^\\E]", "\\Q-+$\\E", "\\x{1F600}", "\\ud83d\\ude00", ".", "[^a]{2}", "\\0141", "\\cI", "\\b",
                "(?x) a Z # comment", "(?x)[ a ]", "(?<=\\p{Sm}).", "(?<=a.{1,3})_", "(?<=a.*)-", "a(?i)z"};
        for (int i = 0; i < sets.length; i++) {
            String set = sets[i];
            show("class " + i, () -> found(set, sample));
        }
    }

    static void replacing() {
        Pattern date = Pattern.compile("(?<y>\\d{4})-(\\d\\d)(-\\d\\d)?");
        for (String with : new String[] {"$2/${y}", "$3|", "\\$1", "$10", "$4", "$", "\\", "${x}", "${y", "$a"}) {
            show(with, () -> date.matcher("on 2024-05-06 or 1999-12.").replaceAll(with));
        }
        show("first", () -> date.matcher("2024-05 1999-12").replaceFirst(match -> match.group(2) + "$1"));
        show("quote", () -> Pattern.quote("a\\Eb") + Matcher.quoteReplacement("$1\\") + "a.b".replaceAll("", "-"));
        show("literal", () -> Pattern.compile("a.\\E", Pattern.LITERAL | 2).matcher("xA.\\e").find());
        for (String regex : new String[] {",", "", ",*", "\\s*,\\s*", "(?=b)", "x"}) {
            for (int limit : new int[] {0, -1, 1, 2}) {
                show("split", () -> new Object[] {Pattern.compile(regex).split(",a , b,,", limit), "".split(regex)});
            }
        }
        show("streams", () -> date.matcher("2024-05 1999-12").results().map(MatchResult::group).toList() + ""
                + Pattern.compile(",").splitAsStream("a,b,").toList() + date.asPredicate().test("x2024-05"));
        Matcher matcher = date.matcher("a 2024-05 b");
        StringBuffer out = new StringBuffer();
        show("early", matcher::group);
        show("early", matcher::start);
        show("append", () -> matcher.find() + " " + matcher.appendReplacement(out, "<$0>").appendTail(out) + matcher);
        show("named", () -> matcher.group("y") + matcher.start("y") + matcher.end("y") + matcher.group(3));
        show("missing", () -> matcher.group(4));
        show("missing", () -> matcher.group("z"));
        show("switch", () -> matcher.usePattern(Pattern.compile("\\w")).find() + matcher.group());
    }

    static void regions() {
        for (String regex : new String[] {"^bc$", "\\bbc", "(?<=a)b", "c(?=d)", "bcd", "c+", "c$", "bc?", "x"}) {
            for (int mode = 0; mode < 4; mode++) {
                Matcher matcher = Pattern.compile(regex).matcher("abcd").region(1, 3);
                boolean found = matcher.useTransparentBounds(mode % 2 == 1).useAnchoringBounds(mode > 1).find();
                System.out.println(
                        regex + " " + found + " " + matcher.hitEnd() + " " + (found && matcher.requireEnd()));
            }
        }
    }

    public static void main(String[] args) {
        syntax();
        classes();
        replacing();
        regions();
        show("captures", () -> "abab".replaceAll("(?:(a)|(b))+", "$1$2") + "aab".replaceAll("(a*)*b", "[$1]"));
        show("reference", () -> found("(?i)(?<w>\\w+) \\k<w>\\b", "the The cat cats"));
        show("nested loops", () -> ("a".repeat(40) + "!").matches("(a+)+b"));
    }
}
