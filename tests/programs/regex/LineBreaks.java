// test: skip stress
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** When a repeated line break may take a CRLF as two breaks. */
public class LineBreaks {
    static final String[] BODIES = {"\\R", "(\\R)", "(?:\\R)", "(?:(\\R))", "(?:\\R\\n)", "(?:\\R\\R)", "(?:a\\R)",
            "(?:\\R|a)", "(?:a?\\R)", "(?:a{1}\\R)", "(?:\\R{1})", "(?:\\R+)", "(?:(?!b|c)\\R)", "(?:(?>a|)\\R)",
            "(?:\\1\\R)", "(?:a*+\\R)"};
    static final String[] COUNTS = {"", "?", "??", "*", "+", "+?", "++", "{1}", "{2}", "{0,1}", "{1,2}", "{2,}"};

    public static void main(String[] args) {
        for (String body : BODIES) {
            for (String count : COUNTS) {
                StringBuilder line = new StringBuilder(body + count);
                for (String tail : new String[] {"", "\\n"}) {
                    Pattern pattern = Pattern.compile("()" + body + count + tail);
                    for (String input : new String[] {"\r\n", "a\r\n", "\r\n\r\n", "a\r\na\r\n\n"}) {
                        Matcher matcher = pattern.matcher(input);
                        line.append(matcher.find() ? " " + matcher.start() + ":" + matcher.end() : " -");
                    }
                }
                System.out.println(line);
            }
        }
        Matcher undone = Pattern.compile("(c\\R)*\\R+").matcher("c\n");
        System.out.println(undone.find() + " " + undone.start(1));
        for (String paragraph : "one\r\ntwo\r\n\r\nthree".split("\\R{2,}")) {
            System.out.println(Arrays.toString(paragraph.split("\\R")));
        }
    }
}
