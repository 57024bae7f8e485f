package java.util;

/** Parses and checks the specifiers of one format string, holding one at a time. */
final class FormatSpecifier {
    /** Bit n of the flags stands for character n here. The first three are those of FormattableFlags. */
    private static final String FLAG_CHARACTERS = "-^#+ 0,(<";
    static final int LEFT = 1;
    static final int UPPER = 2;
    static final int ALTERNATE = 4;
    static final int PLUS = 8;
    static final int SPACE = 16;
    static final int ZERO = 32;
    static final int GROUP = 64;
    static final int PARENTHESES = 128;
    static final int PREVIOUS = 256;
    private static final int NUMERIC = PLUS | SPACE | ZERO | GROUP | PARENTHESES;
    private final String format;
    private int position;

    /** The argument's number from 1, or 0 if none is given. */
    int index;
    int flags;

    /** Each is -1 if it is not given. */
    int width;
    int precision;

    /** In lower case. */
    char conversion;

    /** Null for English. Test it with instanceof, which is a constant in a sealed program that has no locales. */
    final Locale locale;

    FormatSpecifier(String format, Locale locale) {
        this.format = format;
        this.locale = locale;
    }

    /** Reads the specifier whose percent sign is at {@code start}, and returns where it ends. */
    int parse(int start) {
        position = start + 1;
        index = number();
        boolean indexed = index != -1 && skip('$');
        if (!indexed) {
            position = start + 1;
            index = 0;
        }
        int flagsStart = position;
        while (peek() != '^' && FLAG_CHARACTERS.indexOf(peek()) >= 0) {
            position++;
        }
        int flagsEnd = position;
        width = number();
        boolean hasPoint = skip('.');
        precision = hasPoint ? number() : -1;
        char letter = peek();
        conversion = letter >= 'A' && letter <= 'Z' ? (char) (letter + 'a' - 'A') : letter;
        if (hasPoint && precision == -1 || letter != '%' && (conversion < 'a' || conversion > 'z')) {
            position = Math.min(start + 1, format.length() - 1);
            throw unknown();
        }
        if (indexed && index <= 0) {
            throw new IllegalFormatArgumentIndexException(index);
        }
        flags = letter == conversion ? 0 : UPPER;
        for (int i = flagsStart; i < flagsEnd; i++) {
            int flag = 1 << FLAG_CHARACTERS.indexOf(format.charAt(i));
            if (has(flag)) {
                throw new DuplicateFormatFlagsException(describe(flag));
            }
            flags |= flag;
        }
        if (width < -1) {
            throw new IllegalFormatWidthException(width);
        }
        if (precision < -1) {
            throw new IllegalFormatPrecisionException(precision);
        }
        if ("bBhHsScCdoxXeEfgGaAtTn%".indexOf(letter) < 0) {
            throw unknown();
        }
        if (conversion == 't') {
            position++;
            forbidPrecision();
            if (FormatTimes.LETTERS.indexOf(peek()) < 0) {
                throw new UnknownFormatConversionException(peek() == 0 ? "t" : "t" + peek());
            }
        }
        check();
        return position + 1;
    }

    boolean takesArgument() {
        return conversion != 'n' && conversion != '%';
    }

    boolean has(int someFlags) {
        return (flags & someFlags) != 0;
    }

    /** Refuses those of the flags that are set. */
    void forbid(int someFlags) {
        int set = flags & someFlags;
        if (set != 0) {
            throw new FormatFlagsConversionMismatchException(
                    describe(set & -set), conversion == 't' ? peek() : conversion);
        }
    }

    public String toString() {
        return "%" + describe(flags & ~UPPER) + (index > 0 && !has(PREVIOUS) ? index + "$" : "")
                + (width >= 0 ? String.valueOf(width) : "") + (precision >= 0 ? "." + precision : "")
                + format.substring(conversion == 't' ? position - 1 : position, position + 1);
    }

    private void check() {
        if ("bhst".indexOf(conversion) >= 0) {
            forbid(conversion == 's' ? 0 : ALTERNATE);
            requireWidth(LEFT);
            forbid(NUMERIC);
        } else if ("cn%".indexOf(conversion) >= 0) {
            forbidPrecision();
            if (conversion == 'n' && width >= 0) {
                throw new IllegalFormatWidthException(width);
            }
            if (conversion != 'c' && has(conversion == 'n' ? -1 : ~LEFT)) {
                throw new IllegalFormatFlagsException(describe(flags));
            }
            forbid(ALTERNATE | NUMERIC);
            requireWidth(LEFT);
        } else {
            requireWidth(LEFT | ZERO);
            if (has(PLUS) && has(SPACE) || has(LEFT) && has(ZERO)) {
                throw new IllegalFormatFlagsException(describe(flags));
            }
            if ("dox".indexOf(conversion) >= 0) {
                forbidPrecision();
            }
            forbid(conversion == 'a' ? PARENTHESES : 0);
            forbid(conversion == 'd' || conversion == 'g' ? ALTERNATE : conversion == 'f' ? 0 : GROUP);
        }
    }

    private void requireWidth(int someFlags) {
        if (width < 0 && has(someFlags)) {
            throw new MissingFormatWidthException(toString());
        }
    }

    private void forbidPrecision() {
        if (precision >= 0) {
            throw new IllegalFormatPrecisionException(precision);
        }
    }

    private IllegalFormatException unknown() {
        return new UnknownFormatConversionException(String.valueOf(peek()));
    }

    /** After parsing, the specifier's last letter. */
    char peek() {
        return position < format.length() ? format.charAt(position) : 0;
    }

    private boolean skip(char expected) {
        boolean found = peek() == expected;
        position += found ? 1 : 0;
        return found;
    }

    /** -1 if there are no digits, and Integer.MIN_VALUE if there are too many. */
    private int number() {
        int start = position;
        long value = 0;
        for (; peek() >= '0' && peek() <= '9'; position++) {
            value = Math.min(value * 10 + peek() - '0', 1L << 31);
        }
        return position == start ? -1 : (int) value;
    }

    private static String describe(int someFlags) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < FLAG_CHARACTERS.length(); i++) {
            if ((someFlags >> i & 1) != 0) {
                text.append(FLAG_CHARACTERS.charAt(i));
            }
        }
        return text.toString();
    }
}
