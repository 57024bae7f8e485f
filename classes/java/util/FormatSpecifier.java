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
    private int start;
    private int position;

    int flags;

    /** Each is -1 if it is not given. Arguments are numbered from 1. */
    int index;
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
        this.start = start;
        position = start + 1;
        if (!FormatsLack.indexes) {
            index = number();
            if (index == -1 || !skip('$')) {
                position = start + 1;
                index = -1;
            }
        }
        flags = 0;
        int repeated = 0;
        for (int bit; !FormatsLack.flags && (bit = FLAG_CHARACTERS.indexOf(peek())) >= 0 && 1 << bit != UPPER;) {
            if (!FormatsLack.faults && repeated == 0) {
                repeated = flags & 1 << bit;
            }
            flags |= 1 << bit;
            position++;
        }
        width = FormatsLack.widths ? -1 : number();
        precision = !FormatsLack.precisions && skip('.') ? number() : -1;
        conversion = peek();
        if (!FormatsLack.upperCase && conversion >= 'A' && conversion <= 'Z') {
            conversion += 'a' - 'A';
            flags |= UPPER;
        }
        if (!FormatsLack.faults) {
            checkSyntax(repeated);
        }
        if (!FormatsLack.times && conversion == 't') {
            position++;
        }
        if (!FormatsLack.faults) {
            checkConversion();
        }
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
        if (FormatsLack.respellings) {
            return format.substring(start, position + 1);
        }
        return "%" + describe(flags & ~UPPER) + (index > 0 && !has(PREVIOUS) ? index + "$" : "")
                + (width >= 0 ? String.valueOf(width) : "") + (precision >= 0 ? "." + precision : "")
                + format.substring(conversion == 't' ? position - 1 : position, position + 1);
    }

    /** The position is at the conversion's first letter. */
    private void checkSyntax(int repeatedFlag) {
        boolean lacksDigits = format.charAt(position - 1) == '.';
        if (lacksDigits || conversion != '%' && (conversion < 'a' || conversion > 'z')) {
            position = Math.min(start + 1, format.length() - 1);
            throw unknown();
        }
        if (index == 0 || index < -1) {
            throw new IllegalFormatArgumentIndexException(index);
        }
        if (repeatedFlag != 0) {
            throw new DuplicateFormatFlagsException(describe(repeatedFlag));
        }
        if (width < -1) {
            throw new IllegalFormatWidthException(width);
        }
        if (precision < -1) {
            throw new IllegalFormatPrecisionException(precision);
        }
        if ("bBhHsScCdoxXeEfgGaAtTn%".indexOf(peek()) < 0) {
            throw unknown();
        }
    }

    private void checkConversion() {
        if (conversion == 't') {
            forbidPrecision();
            if (FormatTimes.LETTERS.indexOf(peek()) < 0) {
                throw new UnknownFormatConversionException(peek() == 0 ? "t" : "t" + peek());
            }
        }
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
        int value = -1;
        for (int digit; (digit = peek() - '0') >= 0 && digit <= 9; position++) {
            if (!FormatsLack.faults && (value < -1 || value * 10L + digit > Integer.MAX_VALUE)) {
                value = Integer.MIN_VALUE;
            } else {
                value = value < 0 ? digit : value * 10 + digit;
            }
        }
        return value;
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
