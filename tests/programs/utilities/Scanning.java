// test: stdin 3 apples
// test: stdin 2.5
// test: skip stress
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.Collections;
import java.util.EventObject;
import java.util.Locale;
import java.util.Properties;
import java.util.Scanner;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.TreeMap;

public class Scanning extends NamedChecks {
    static void tokens() {
        Scanner in = new Scanner("12 -7 +3 1,234 1,23 12,345.5 300 9999999999 1e3 .5 1. NaN -Infinity 1f 0x1 TRUE - ff 1-2");
        while (in.hasNext()) {
            show("kinds", () -> new Object[] {in.hasNextByte(), in.hasNextInt(), in.hasNextLong(), in.hasNextInt(16),
                in.hasNextDouble(), in.hasNextBigDecimal(), in.hasNextBoolean(), in.hasNext("\\d+")});
            show("taken", () -> in.hasNextInt() ? "int " + in.nextInt() : in.hasNextDouble() ? in.nextDouble() : in.next());
        }
        show("ended", in::next);
        show("ended", in::nextInt);
        show("ended", in::nextLine);
        in.close();
        show("closed", in::hasNext);
        for (String whole : new String[] {"\\A", "^", "\\Z", "\\z", "$", "\\Gx"}) {
            show("all, by " + whole, () -> new Scanner("a line\n".repeat(50)).useDelimiter(whole).next().length());
        }
        show("mismatch", () -> new Scanner("x").nextInt());
        show("range", () -> new Scanner("9999999999").nextInt());
        for (String delimiter : new String[] {",", "\\s*,\\s*", "", "\\A", "\\Z", ",+"}) {
            show("split", () -> new Scanner(",a , b,,c,").useDelimiter(delimiter).tokens().toList());
        }
        show("long", () -> new Scanner("word;;".repeat(60)).useDelimiter(";+").tokens().count());
        Scanner lines = new Scanner("id=42 rest\r\n\nkey: v\rend");
        show("lines", () -> new Object[] {lines.findInLine("(\\w+)=(\\d+)"), lines.match().group(2), lines.findInLine("key"),
            lines.nextLine(), lines.nextLine(), lines.skip("key:").next(), lines.findWithinHorizon("n", 2),
            lines.findWithinHorizon("n", 0), lines.nextLine(), lines.hasNextLine()});
    }

    static void properties() throws IOException {
        Properties base = new Properties();
        base.setProperty("fallback", "yes");
        Properties loaded = new Properties(base);
        loaded.load(new ByteArrayInputStream(("# note \\\r\n  a = 1 \r\nb:2\nc 3\n! more\nlong\\ key=one \\\n   two\\\\\n"
                + "empty\n=nameless\nescapes=\\t\\u0041\\z\\=\u00e9\nlast=\\").getBytes("ISO-8859-1")));
        show("loaded", () -> new TreeMap<>(loaded).toString().replace('\u00e9', 'e'));
        show("order", loaded::keySet);
        show("defaults", () -> loaded.getProperty("fallback") + loaded.getProperty("x", "?") + loaded.stringPropertyNames());
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        loaded.store(stored, "two\nlines \u20ac");
        System.out.print(stored.toString().replaceFirst("#\\w+ \\w+ \\d\\d .*", "#date"));
        show("bad escape", () -> {
            loaded.load(new StringReader("a=\\u12"));
            return null;
        });
    }

    public static void main(String[] args) throws IOException {
        Scanner console = new Scanner(System.in);
        show("console", () -> console.nextInt() + console.nextLine() + console.nextFloat());
        tokens();
        properties();
        StringTokenizer words = new StringTokenizer(" a,b  c;d ");
        show("words", () -> words.countTokens() + words.nextToken() + words.nextToken(";") + Collections.list(words));
        show("words", words::nextToken);
        show("delimiters", () -> Collections.list(new StringTokenizer("a+-b", "+-", true)));
        StringJoiner joiner = new StringJoiner(", ", "<", ">").setEmptyValue("none");
        show("joined", () -> joiner + " " + joiner.add("a").add(null).merge(new StringJoiner("-").add("b").add("c")).length() + joiner);
        show("locales", () -> new Object[] {new Locale("EN", "us").equals(Locale.US), Locale.UK.toLanguageTag(), Locale.ROOT,
            Locale.forLanguageTag("de-CH"), new Locale("a", "", "v"), Locale.US.hashCode(), new EventObject("source")});
    }
}
