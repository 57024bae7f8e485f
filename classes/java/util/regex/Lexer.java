package java.util.regex;

/** Reads the characters, escapes and character classes of a pattern. */
class Lexer {
    static final int END = -1;

    private final String original;
    private final String text;
    int flags;
    int at;

    Lexer(String pattern, int flags) {
        original = pattern;
        boolean literal = (flags & Pattern.LITERAL) != 0;
        text = expandQuotes(literal ? Pattern.quote(pattern) : pattern);
        this.flags = flags;
    }

    /** Rewrites quoted text as single escaped characters. */
    private static String expandQuotes(String pattern) {
        StringBuilder expanded = new StringBuilder(pattern.length());
        boolean quoted = false;
        for (int i = 0; i < pattern.length(); i++) {
            char unit = pattern.charAt(i);
            if (pattern.startsWith(quoted ? "\\E" : "\\Q", i)) {
                quoted = !quoted;
                i++;
                continue;
            }
            if (quoted && isDigit(unit)) {
                expanded.append("\\x3");
            } else if (quoted && unit < 0x80 && !isLetter(unit)) {
                expanded.append('\\');
            } else if (unit == '\\' && i + 1 < pattern.length()) {
                expanded.append(unit);
                unit = pattern.charAt(++i);
            }
            expanded.append(unit);
        }
        return expanded.toString();
    }

    static boolean isDigit(int point) {
        return point >= '0' && point <= '9';
    }

    static boolean isLetter(int point) {
        return (point | 0x20) >= 'a' && (point | 0x20) <= 'z';
    }

    final PatternSyntaxException error(String description) {
        return new PatternSyntaxException(description, original, at - 1);
    }

    final boolean has(int flag) {
        return (flags & flag) != 0;
    }

    final int peekRaw() {
        return at < text.length() ? text.codePointAt(at) : END;
    }

    final int nextRaw() {
        int point = peekRaw();
        at += point > 0xffff ? 2 : 1;
        return point;
    }

    /** Passes over white space and comments where the flags allow them. */
    final int peek() {
        for (boolean comment = false; has(Pattern.COMMENTS) && at < text.length(); at++) {
            char unit = text.charAt(at);
            comment = unit == '#' || comment && unit != '\n' && unit != '\r';
            if (!comment && unit != ' ' && (unit < '\t' || unit > '\r')) {
                break;
            }
        }
        return peekRaw();
    }

    final int next() {
        peek();
        return nextRaw();
    }

    final boolean take(char wanted) {
        boolean found = peek() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    final String groupName() {
        int start = at;
        if (!isLetter(next())) {
            throw error("capturing group name does not start with a Latin letter");
        }
        while (isLetter(peekRaw()) || isDigit(peekRaw())) {
            at++;
        }
        if (next() != '>') {
            throw error("named capturing group is missing trailing '>'");
        }
        return text.substring(start, at - 1);
    }

    /** After a backslash: the class that the escape names, or null with nothing consumed. */
    final CodePointSet escapedSet() {
        int letter = peekRaw();
        if (letter != 'p' && letter != 'P') {
            CodePointSet set = NamedSets.escape(letter, flags);
            at += set == null ? 0 : 1;
            return set;
        }
        int start = ++at;
        int end = start + 1;
        if (nextRaw() == '{') {
            end = text.indexOf('}', ++start);
            at = (end < 0 ? text.length() : end) + 1;
            if (end <= start) {
                throw error(end < 0 ? "Unclosed character family" : "Empty character family");
            }
        }
        String name = text.substring(start, Math.min(end, text.length()));
        CodePointSet set = name.isEmpty() ? null : NamedSets.named(name, flags);
        if (set == null) {
            throw error("Unknown character property name {" + name + "}");
        }
        return set.negateIf(letter == 'P');
    }

    /** After a backslash: the one code point that the escape stands for. */
    final int escapedPoint() {
        int letter = nextRaw();
        int control = "tnrfae".indexOf(letter);
        if (control >= 0) {
            return "\t\n\r\f\7\33".charAt(control);
        }
        switch (letter) {
            case '0':
                return digits(8, 1, peekRaw() <= '3' ? 3 : 2, "Illegal octal escape sequence");
            case 'x':
                boolean braced = take('{');
                int point = digits(16, braced ? 1 : 2, braced ? 7 : 2, "Illegal hexadecimal escape sequence");
                if (point > Character.MAX_CODE_POINT) {
                    throw error("Hexadecimal codepoint is too big");
                }
                if (braced && nextRaw() != '}') {
                    throw error("Unclosed hexadecimal escape sequence");
                }
                return point;
            case 'u':
                return unicodeEscape();
            case 'c':
                if (peekRaw() == END) {
                    throw error("Illegal control escape sequence");
                }
                return nextRaw() ^ 0x40;
            case END:
                throw error("Unexpected internal error");
            default:
                if (isLetter(letter) || isDigit(letter)) {
                    throw error("Illegal/unsupported escape sequence");
                }
                return letter;
        }
    }

    private int unicodeEscape() {
        char first = (char) digits(16, 4, 4, "Illegal Unicode escape sequence");
        if (Character.isHighSurrogate(first) && text.startsWith("\\u", at)) {
            at += 2;
            char second = (char) digits(16, 4, 4, "Illegal Unicode escape sequence");
            if (Character.isLowSurrogate(second)) {
                return Character.toCodePoint(first, second);
            }
            at -= 6;
        }
        return first;
    }

    final int digits(int radix, int least, int most, String complaint) {
        long value = 0;
        int count = 0;
        for (int digit; count < most && peekRaw() < 0x80 && (digit = Character.digit(peekRaw(), radix)) >= 0;) {
            value = value * radix + digit;
            count++;
            at++;
        }
        if (count < least || value > Integer.MAX_VALUE) {
            at++;
            throw error(complaint);
        }
        return (int) value;
    }

    /** After an opening bracket. */
    final CodePointSet characterClass() {
        boolean negated = peekRaw() == '^' && take('^');
        CodePointSet earlier = null;
        CodePointSet union = null;
        while (true) {
            if (peek() == END) {
                throw error("Unclosed character class");
            }
            if ((earlier != null || union != null) && take(']')) {
                return CodePointSet.join(CodePointSet.INTERSECTION, earlier, union).negateIf(negated);
            }
            if (text.startsWith("&&", at)) {
                at += 2;
                earlier = CodePointSet.join(CodePointSet.INTERSECTION, earlier, union);
                union = null;
            } else {
                union = CodePointSet.join(CodePointSet.UNION, union, take('[') ? characterClass() : classMember());
            }
        }
    }

    private CodePointSet classMember() {
        boolean escaped = take('\\');
        CodePointSet set = escaped ? escapedSet() : null;
        if (set != null) {
            return set;
        }
        int low = escaped ? escapedPoint() : next();
        int high = low;
        if (peek() == '-' && !text.startsWith("-]", at) && !text.startsWith("-[", at)) {
            at++;
            high = !take('\\') ? next() : escapedSet() == null ? escapedPoint() : END;
            if (high < low) {
                throw error("Illegal character range");
            }
        }
        return CodePointSet.range(low, high, flags);
    }
}
