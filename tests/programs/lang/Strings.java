// test: skip stress
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;

/** Seeded random calls on strings and builders, in and out of range. The arguments are a seed and a count. */
public class Strings {
    static final String[] PIECES = {"a", "b", "ab", "A", " ", ",", "\n", "\r\n", "\t", "\0", "é", "ÿ", "ß", "µ", "İ",
            "Σ", "€", "\u2003", "ǅ", "ﬁ", "😀", "\ud83d", "\ude00", "𐐀", "𐐨"};
    static Random random;
    static final StringBuilder line = new StringBuilder();

    static String text(int most) {
        int alphabet = random.nextBoolean() ? PIECES.length : 3 + random.nextInt(11);
        String text = "";
        for (int left = random.nextInt(most + 1); left > 0; left--) {
            text = text.concat(PIECES[random.nextInt(alphabet)]);
        }
        return text;
    }

    static void add(Supplier<Object> call) {
        String result;
        try {
            result = Arrays.deepToString(new Object[] {call.get()});
        } catch (IndexOutOfBoundsException e) {
            result = "[bounds]";
        } catch (RuntimeException e) {
            result = e.toString();
        }
        for (char c : result.toCharArray()) {
            line.append(c >= ' ' && c < 127 ? String.valueOf(c) : "\\" + Integer.toHexString(c));
        }
    }

    static void flush(String name) {
        System.out.println(name + " " + line);
        line.setLength(0);
    }

    static void strings(String s, String t, int i, int j, int c) {
        add(() -> new Object[] {s, t, i, j, c, s.hashCode(), s.compareTo(t), s.equals(t), s.contains(t), s.isBlank()});
        add(() -> new int[] {s.indexOf(t), s.indexOf(t, i), s.lastIndexOf(t), s.lastIndexOf(t, i), s.indexOf(c),
            s.indexOf(c, i), s.lastIndexOf(c), s.lastIndexOf(c, i)});
        add(() -> new boolean[] {s.startsWith(t), s.startsWith(t, i), s.endsWith(t), s.regionMatches(i, t, j, 1),
            s.regionMatches(true, i, s.toUpperCase(), i, 1), s.contentEquals(new StringBuilder(t))});
        flush("search");
        add(() -> s.charAt(i));
        add(() -> s.codePointAt(i));
        add(() -> s.codePointBefore(i));
        add(() -> s.codePointCount(i, j));
        add(() -> s.offsetByCodePoints(i, j - 3));
        add(() -> s.substring(i));
        add(() -> s.substring(i, j));
        add(() -> String.valueOf(s.toCharArray(), i, j));
        add(() -> s.repeat(Math.min(i, 2)));
        add(() -> s.codePoints().toArray());
        flush("parts");
        // OpenJDK ends a word after a supplementary letter, when it chooses the form of a sigma.
        String lower = s.codePoints().count() < s.length() ? s.replace("Σ", "") : s;
        add(() -> new Object[] {s.toUpperCase(Locale.ROOT), lower.toLowerCase(Locale.ROOT), s.trim(), s.strip(),
            s.replace(t, "<>"), s.replace('a', (char) c), s.replace((char) c, 'z'), String.join(t, s, s)});
        add(() -> new Object[] {s.split(","), s.split("a", i - 1), s.split(" ", -1), s.lines().toArray(),
            s.indent(i - 2), s.stripIndent()});
        add(() -> new String(s.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8));
        flush("derived");
    }

    static void builders(StringBuilder b, StringBuffer u, String t, int i, int j, int c) {
        switch (random.nextInt(12)) {
            case 0 -> add(() -> b.append(t, i, j) + "|" + u.append(t, i, j));
            case 1 -> add(() -> b.insert(i, t) + "|" + u.insert(i, t));
            case 2 -> add(() -> b.delete(i, j) + "|" + u.delete(i, j));
            case 3 -> add(() -> b.replace(i, j, t) + "|" + u.replace(i, j, t));
            case 4 -> add(() -> b.deleteCharAt(i) + "|" + u.deleteCharAt(i));
            case 5 -> add(() -> b.reverse() + "|" + u.reverse());
            case 6 -> add(() -> b.appendCodePoint(c) + "|" + u.appendCodePoint(c));
            case 7 -> add(() -> b.insert(i, t.toCharArray(), j, 1) + "|" + u.insert(i, (long) c));
            case 8 -> add(() -> b.append(t.toCharArray(), i, j) + "|" + u.insert(i, t, 0, j));
            case 9 -> add(() -> b.append(b).append(i).append(j > 2).length() + "|" + u.append(b).length());
            case 10 -> add(() -> {
                b.setCharAt(i, (char) c);
                return b;
            });
            default -> add(() -> {
                b.setLength(i);
                u.setLength(j);
                return b + "|" + u;
            });
        }
        add(() -> new int[] {b.indexOf(t), b.lastIndexOf(t, i), u.indexOf(t, j), b.compareTo(new StringBuilder(t))});
        add(() -> b.substring(i, j));
        flush("builder");
    }

    static void message(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        random = new Random(args.length > 0 ? Long.parseLong(args[0]) : 1);
        StringBuilder builder = new StringBuilder();
        StringBuffer buffer = new StringBuffer();
        for (int cases = args.length > 0 ? Integer.parseInt(args[1]) : 60; cases > 0; cases--) {
            int c = (text(1) + "b").codePointAt(0);
            strings(text(7), text(2), random.nextInt(7) - 1, random.nextInt(9) - 1, c);
            builders(builder, buffer, text(4), random.nextInt(6) - 1, random.nextInt(8) - 1, c);
            builder.setLength(Math.min(builder.length(), 20));
            buffer.setLength(Math.min(buffer.length(), 20));
        }
        add(() -> List.of("ΟΔΟΣ ΣΑΣ ßΣ ΑΣ𐐀".toLowerCase(), "a\\tb\\101\\s\\\n".translateEscapes()));
        add(() -> List.of("ſ".equalsIgnoreCase("S"), "𐐀".compareToIgnoreCase("𐐨"), "aB".compareToIgnoreCase("Ab!"),
                new String("ab").intern() == "ab", new StringBuilder("abc").capacity(),
                new StringBuilder(2).append("abc").capacity()));
        flush("fixed");
        message(() -> "abc".substring(2, 1));
        message(() -> "abc".substring(4));
        message(() -> "abc".repeat(-1));
        message(() -> "\\q".translateEscapes());
        message(() -> new String(new char[2], 1, 2));
        message(() -> new StringBuilder("abc").deleteCharAt(3));
        message(() -> new StringBuilder("abc").insert(4, 'x'));
        message(() -> new StringBuilder("abc").delete(2, 1));
        message(() -> new StringBuilder(-1));
    }
}
