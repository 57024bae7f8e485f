package java.util.regex;

/** The tests that consume nothing: starts, ends and word boundaries. */
final class Anchors {
    private Anchors() {}

    static boolean holds(Machine machine, int letter, int flags, int at, int start, int limit) {
        CharSequence text = machine.text;
        boolean boundary = letter == 'b' || letter == 'B';
        if (boundary ? machine.transparent : !machine.anchoring) {
            start = 0;
            limit = text.length();
        }
        if (letter == 'A' || letter == 'G') {
            return at == (letter == 'A' ? start : machine.lastEnd);
        }
        if (at >= limit) {
            machine.hitEnd = true;
            machine.requireEnd |= letter != 'z' && letter != '^';
        }
        if (boundary) {
            boolean before = at > start && isWord(text, at, Character.codePointBefore(text, at), flags);
            boolean after = at < limit && isWord(text, at, Character.codePointAt(text, at), flags);
            return before != after == (letter == 'b');
        }
        if (letter == 'z' || at >= limit) {
            return at == limit && letter != '^';
        }
        boolean unix = (flags & Pattern.UNIX_LINES) != 0;
        if (letter == '^' && at == start) {
            return true;
        }
        if (!unix && isReturnAndFeed(text, at - 1, limit)) {
            return false;
        }
        char unit = text.charAt(letter == '^' ? at - 1 : at);
        if (unit != '\n' && (unix || unit != '\r' && unit != 0x85 && (unit | 1) != 0x2029)) {
            return false;
        }
        if (letter != 'Z') {
            return true;
        }
        boolean last = at + (!unix && isReturnAndFeed(text, at, limit) ? 2 : 1) == limit;
        machine.hitEnd |= last;
        machine.requireEnd |= last;
        return last;
    }

    private static boolean isReturnAndFeed(CharSequence text, int at, int limit) {
        return at >= 0 && at + 1 < limit && text.charAt(at) == '\r' && text.charAt(at + 1) == '\n';
    }

    /** An accent is part of a word if the character that it sits on is. */
    private static boolean isWord(CharSequence text, int at, int point, int flags) {
        if ((flags & Pattern.UNICODE_CHARACTER_CLASS) != 0) {
            return NamedSets.hasProperty('w', point);
        }
        boolean word = point == '_';
        while (point >= 0x300 && at > 0 && Character.getType(point) == Character.NON_SPACING_MARK) {
            point = Character.codePointBefore(text, at--);
        }
        return word || Character.isLetterOrDigit(point);
    }
}
