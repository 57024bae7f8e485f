package java.util;

/**
 * Texts of subtags that are joined by hyphens. In a list of sections, each starts with a key of a fixed length:
 * "a-one-u-nu-thai" has two with keys of one letter, and "ca-buddhist-nu-thai" two with keys of two. The sections
 * are in order, except that that of "x" is last, and takes all that follows.
 */
final class Subtags {
    private Subtags() {}

    /** These leave other characters alone, and link none of Character's tables. */
    static String lower(String text) {
        return swapCase(text, 'A');
    }

    static String upper(String text) {
        return swapCase(text, 'a');
    }

    static String title(String text) {
        return text.isEmpty() ? text : upper(text.substring(0, 1)).concat(lower(text.substring(1)));
    }

    private static String swapCase(String text, char first) {
        String result = text;
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter >= first && letter < first + 26) {
                result = result.replace(letter, (char) (letter ^ 0x20));
            }
        }
        return result;
    }

    /** Whether the subtag has a length in the range, and only the allowed kinds of ASCII character. */
    static boolean is(String subtag, int shortest, int longest, boolean letters, boolean digits) {
        for (int i = 0; i < subtag.length(); i++) {
            char each = subtag.charAt(i);
            int letter = each | 0x20;
            if (!(letters && letter >= 'a' && letter <= 'z' || digits && each >= '0' && each <= '9')) {
                return false;
            }
        }
        return subtag.length() >= shortest && subtag.length() <= longest;
    }

    static boolean isLanguage(String subtag) {
        return is(subtag, 2, 8, true, false);
    }

    static boolean isScript(String subtag) {
        return is(subtag, 4, 4, true, false);
    }

    static boolean isRegion(String subtag) {
        return is(subtag, 2, 2, true, false) || is(subtag, 3, 3, false, true);
    }

    static boolean isVariant(String subtag) {
        return is(subtag, 4, 8, true, true) && (subtag.length() > 4 || subtag.charAt(0) <= '9');
    }

    /** Where the subtag that starts at the position ends. */
    static int end(String text, int at) {
        int hyphen = text.indexOf('-', at);
        return hyphen < 0 ? text.length() : hyphen;
    }

    static String at(String text, int at) {
        return at < text.length() ? text.substring(at, end(text, at)) : "";
    }

    static String join(String left, String right) {
        return left.isEmpty() ? right : right.isEmpty() ? left : left + "-" + right;
    }

    /** What lies between two starts of subtags. The start after the last one is one past the text's end. */
    static String between(String text, int from, int to) {
        return from < to && from < text.length() ? text.substring(from, Math.min(to - 1, text.length())) : "";
    }

    /** The start of the first key at or after the position. */
    static int nextKey(String text, int at, int keyLength) {
        while (at < text.length() && end(text, at) - at != keyLength) {
            at = end(text, at) + 1;
        }
        return at;
    }

    static int nextSection(String text, int at, int keyLength) {
        return keyLength == 1 && text.charAt(at) == 'x' ? text.length() + 1
                                                        : nextKey(text, at + keyLength + 1, keyLength);
    }

    /** Where the key's section is, or belongs. */
    private static int place(String text, String key) {
        int at = nextKey(text, 0, key.length());
        while (at < text.length() && !at(text, at).equals("x")
                && (key.equals("x") || at(text, at).compareTo(key) < 0)) {
            at = nextSection(text, at, key.length());
        }
        return at;
    }

    /** What follows the key in its section, or null. */
    static String section(String text, String key) {
        int at = place(text, key);
        return at(text, at).equals(key) ? between(text, at + key.length() + 1, nextSection(text, at, key.length()))
                                        : null;
    }

    /** A value of null removes the section. */
    static String withSection(String text, String key, String value) {
        int at = place(text, key);
        int next = at(text, at).equals(key) ? nextSection(text, at, key.length()) : at;
        return join(join(between(text, 0, at), value == null ? "" : join(key, value)),
                between(text, next, text.length() + 1));
    }

    /** Adds a subtag to a sorted list of them, or takes it out. */
    static String withMember(String list, String subtag, boolean isMember) {
        int at = 0;
        while (at < list.length() && at(list, at).compareTo(subtag) < 0) {
            at = end(list, at) + 1;
        }
        int next = at(list, at).equals(subtag) ? end(list, at) + 1 : at;
        return join(join(between(list, 0, at), isMember ? subtag : ""), between(list, next, list.length() + 1));
    }
}
