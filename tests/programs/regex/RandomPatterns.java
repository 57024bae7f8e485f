// test: skip stress
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Seeded random patterns on random inputs. The arguments are a seed and a count. */
public class RandomPatterns {
    static final String[] ATOMS = {"a", "b", "c", "a", "b", "A", ".", "[ab]", "[^a]", "[a-c&&[^b]]", "\\w", "\\W",
        "\\d", "\\s", "\\n", "\\p{Lu}", "[\\d\\s]", "\\x41", "\\R", "\u00e9"};
    static final String[] ANCHORS = {"^", "$", "\\b", "\\B", "\\A", "\\z", "\\Z", "\\G", "(?<=a)", "(?<!b|ca)"};
    static final String[] COUNTS = {"*", "+", "?", "{2}", "{1,2}", "{0,3}", "{2,}"};
    static final String[] OPENERS = {"(", "(", "(?:", "(?i:", "(?>"};
    static Random random;

    static String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    static String count() {
        return random.nextInt(5) < 2 ? pick(COUNTS) + pick("", "", "", "?", "+") : "";
    }

    /** A repeated group never captures inside: OpenJDK leaks such captures from failed attempts. */
    static String pattern(int depth, boolean captures) {
        StringBuilder text = new StringBuilder();
        for (int terms = 1 + random.nextInt(3); terms > 0; terms--) {
            int kind = random.nextInt(depth > 0 ? 12 : 8);
            if (kind < 6) {
                text.append(pick(ATOMS)).append(count());
            } else if (kind == 6) {
                text.append(pick(ANCHORS));
            } else if (kind == 7) {
                text.append(pick("|", "|", "\\1"));
            } else if (kind == 8) {
                text.append(pick("(?=", "(?!")).append(pattern(depth - 1, false)).append(')');
            } else {
                String count = count();
                String opener = captures && !count.endsWith("+") ? pick(OPENERS) : "(?:";
                boolean inner = captures && count.isEmpty() && !opener.equals("(?>");
                text.append(opener).append(count.isEmpty() ? "" : pick("a", "[bc]"));
                text.append(pattern(depth - 1, inner)).append(')').append(count);
            }
        }
        return text.toString();
    }

    public static void main(String[] args) {
        random = new Random(args.length > 0 ? Long.parseLong(args[0]) : 1);
        for (int cases = args.length > 0 ? Integer.parseInt(args[1]) : 250; cases > 0; cases--) {
            String source = pick("", "", "", "(?m)", "(?s)", "(?iu)") + pattern(2, true);
            Pattern pattern = Pattern.compile(source);
            StringBuilder line = new StringBuilder(source);
            for (int inputs = 0; inputs < 3; inputs++) {
                StringBuilder input = new StringBuilder();
                for (int length = random.nextInt(9); length > 0; length--) {
                    input.append("aaabbbccA1 \n\r\u00c9".charAt(random.nextInt(14)));
                }
                Matcher matcher = pattern.matcher(input);
                line.append(" ~ ").append(input).append(matcher.matches() ? " =" : " !");
                for (matcher.reset(); matcher.find(); line.append(';')) {
                    for (int group = 0; group <= matcher.groupCount(); group++) {
                        line.append(' ').append(matcher.start(group)).append(':').append(matcher.end(group));
                    }
                }
            }
            System.out.println(line.toString().replace('\n', 'N').replace('\r', 'R').replace('\u00e9', 'e')
                    .replace('\u00c9', 'E'));
        }
    }
}
