package java.text;

/** Reads the pattern language of {@link DecimalFormat} into a format's settings, and writes it back. */
final class DecimalPattern {
    /** The characters with a meaning. The first four make up the number, and the last three are signs. */
    private static final String PLAIN = "#0,.;-%\u2030";
    private static final int NUMBER_SYMBOLS = 4;
    private static final int FIRST_SIGN = 5;

    private final DecimalFormat format;
    private final boolean localized;
    /** What stands for each character of PLAIN, and for the E. */
    private final String symbols;
    private final String exponentMark;

    private String pattern;
    private int at;

    /** What has been read of one subpattern: the number's characters as in PLAIN, and the zeros after the E. */
    private final StringBuilder number = new StringBuilder();
    private int exponentDigits;
    private int multiplier;
    private boolean isMonetary;

    private DecimalPattern(DecimalFormat format, boolean localized) {
        this.format = format;
        this.localized = localized;
        DecimalFormatSymbols own = format.symbols;
        symbols = !localized ? PLAIN
                             : new String(new char[] {own.getDigit(), own.getZeroDigit(), own.getGroupingSeparator(),
                                       own.getDecimalSeparator(), own.getPatternSeparator(), own.getMinusSign(),
                                       own.getPercent(), own.getPerMill()});
        exponentMark = localized ? own.getExponentSeparator() : "E";
    }

    static void apply(String pattern, DecimalFormat format, boolean localized) {
        DecimalPattern reader = new DecimalPattern(format, localized);
        reader.pattern = pattern;
        reader.read();
    }

    static String describe(DecimalFormat format, boolean localized) {
        return new DecimalPattern(format, localized).write();
    }

    private void read() {
        Affix[] positive = subpattern(true);
        String digits = number.toString();
        int exponent = exponentDigits;
        int scale = multiplier;
        Affix[] negative = at < pattern.length() ? subpattern(false) : positive;
        if (negative[0].equals(positive[0]) && negative[1].equals(positive[1])) {
            negative = new Affix[] {new Affix("'-".concat(positive[0].template)), positive[1]};
        }
        setDigits(digits, exponent);
        format.multiplier = scale;
        format.isMonetary = isMonetary;
        format.positivePrefix = positive[0];
        format.positiveSuffix = positive[1];
        format.negativePrefix = negative[0];
        format.negativeSuffix = negative[1];
    }

    /** Returns the prefix and the suffix. A digit or a separator in the suffix still belongs to the number. */
    private Affix[] subpattern(boolean isPositive) {
        number.setLength(0);
        multiplier = 1;
        StringBuilder prefix = new StringBuilder();
        StringBuilder suffix = new StringBuilder();
        readAffix(prefix);
        while (at < pattern.length() && meaning() != ';') {
            readNumber(isPositive);
            readAffix(suffix);
        }
        if (at++ < pattern.length()) {
            check(isPositive && number.length() > 0, "Unquoted special character '" + symbol(';') + "' in pattern");
        }
        return new Affix[] {new Affix(prefix.toString()), new Affix(suffix.toString())};
    }

    /** The character of PLAIN that the next one stands for, or 0. */
    private char meaning() {
        int index = at < pattern.length() ? symbols.indexOf(pattern.charAt(at)) : -1;
        return index < 0 ? 0 : PLAIN.charAt(index);
    }

    private char symbol(char meaning) {
        return symbols.charAt(PLAIN.indexOf(meaning));
    }

    private boolean take(String text) {
        boolean found = !text.isEmpty() && pattern.startsWith(text, at);
        at += found ? text.length() : 0;
        return found;
    }

    private void readAffix(StringBuilder template) {
        boolean quoted = false;
        while (at < pattern.length()) {
            char meaning = meaning();
            if (take("''")) {
                template.append("''");
            } else if (take("'")) {
                quoted = !quoted;
            } else if (!quoted && take("\u00a4")) {
                template.append(Affix.ESCAPE).append(take("\u00a4") ? Affix.CURRENCY_CODE : Affix.CURRENCY);
                isMonetary = true;
            } else if (quoted || meaning == 0) {
                template.append(pattern.charAt(at++));
            } else if (PLAIN.indexOf(meaning) < FIRST_SIGN) {
                return;
            } else {
                check(meaning == '-' || multiplier == 1, "Too many percent/per mille characters in pattern");
                multiplier = meaning == '-' ? multiplier : meaning == '%' ? 100 : 1000;
                template.append(Affix.ESCAPE).append(meaning);
                at++;
            }
        }
        check(!quoted, "Malformed pattern");
    }

    /** The number of the negative subpattern means nothing, and may be anything. */
    private void readNumber(boolean isPositive) {
        while (true) {
            char meaning = meaning();
            if (meaning != 0 && PLAIN.indexOf(meaning) < NUMBER_SYMBOLS) {
                if (isPositive) {
                    checkNext(meaning);
                }
                number.append(meaning);
                at++;
            } else if (!take(exponentMark)) {
                return;
            } else if (isPositive) {
                check(exponentDigits == 0, "Multiple exponential symbols in pattern");
                for (; meaning() == '0'; at++) {
                    exponentDigits++;
                }
                check(exponentDigits > 0 && count(number.toString(), '#') + count(number.toString(), '0') > 0,
                        "Malformed exponential pattern");
                return;
            }
        }
    }

    private void checkNext(char meaning) {
        if (meaning == '.') {
            check(number.indexOf(".") < 0, "Multiple decimal separators in pattern");
        } else if (meaning == '0') {
            int zero = number.lastIndexOf("0");
            check(zero < 0 || number.indexOf("#", zero) < 0, "Unexpected '0' in pattern");
        }
    }

    private static int count(String digits, char meaning) {
        int count = 0;
        for (int i = 0; i < digits.length(); i++) {
            count += digits.charAt(i) == meaning ? 1 : 0;
        }
        return count;
    }

    private void setDigits(String digits, int exponent) {
        int point = digits.indexOf('.');
        String whole = point < 0 ? digits : digits.substring(0, point);
        String fraction = digits.substring(whole.length());
        int comma = whole.lastIndexOf(',');
        int integers = count(whole, '#') + count(whole, '0');
        int fractions = count(fraction, '#') + count(fraction, '0');
        // The optional digits lie outside the required ones.
        check(whole.indexOf('0') < 0 || whole.lastIndexOf('#') < whole.indexOf('0'), "Malformed pattern");
        check(fraction.indexOf('#') < 0 || fraction.indexOf('0') < fraction.indexOf('#'), "Malformed pattern");
        check(!whole.endsWith(",") && fraction.indexOf(',') < 0, "Malformed pattern");
        // A pattern with a point and no zero still shows one digit beside the point.
        boolean bare = point >= 0 && digits.indexOf('0') < 0;
        format.minimumInteger = bare && integers > 0 ? 1 : count(whole, '0');
        format.minimumFraction = bare && integers == 0 ? Math.min(fractions, 1) : count(fraction, '0');
        format.minimumExponent = exponent;
        format.maximumInteger = exponent > 0 ? integers : Integer.MAX_VALUE;
        format.maximumFraction = pattern.isEmpty() ? Integer.MAX_VALUE : fractions;
        if (!pattern.isEmpty()) {
            format.pointAlwaysShown = point >= 0 && (integers == 0 || fractions == 0);
            format.grouping = comma >= 0;
            format.groupingSize = comma >= 0 ? whole.length() - comma - 1 : 0;
        }
    }

    private void check(boolean condition, String complaint) {
        if (!condition) {
            throw new IllegalArgumentException(complaint + " \"" + pattern + "\"");
        }
    }

    private String write() {
        StringBuilder digits = new StringBuilder();
        int group = format.grouping ? format.groupingSize : 0;
        int count = format.minimumExponent > 0 ? format.maximumInteger
                                               : Math.max(format.groupingSize, format.minimumInteger) + 1;
        for (int i = count; i > 0; i--) {
            if (i < count && group > 0 && i % group == 0) {
                digits.append(localized ? format.groupingSeparator() : ',');
            }
            digits.append(symbol(i > format.minimumInteger ? '#' : '0'));
        }
        if (format.maximumFraction > 0 || format.pointAlwaysShown) {
            digits.append(localized ? format.decimalSeparator() : '.');
        }
        int fractions = format.maximumFraction == Integer.MAX_VALUE ? DecimalPrinter.MOST_FRACTION_DIGITS
                                                                    : format.maximumFraction;
        for (int i = 0; i < fractions; i++) {
            digits.append(symbol(i < format.minimumFraction ? '0' : '#'));
        }
        if (format.minimumExponent > 0) {
            digits.append(exponentMark).append(String.valueOf(symbol('0')).repeat(format.minimumExponent));
        }
        String positive = write(format.positivePrefix) + digits + write(format.positiveSuffix);
        boolean isImplied = format.negativeSuffix.equals(format.positiveSuffix)
                && format.getNegativePrefix().equals(format.symbols.minusText + format.getPositivePrefix());
        return isImplied
                ? positive
                : positive + symbol(';') + write(format.negativePrefix) + digits + write(format.negativeSuffix);
    }

    private String write(Affix affix) {
        StringBuilder text = new StringBuilder();
        String template = affix.template;
        for (int start = 0; start < template.length();) {
            int end = template.concat("'").indexOf(Affix.ESCAPE, start);
            text.append(quoted(template.substring(start, end)));
            if (end < template.length()) {
                char sign = template.charAt(end + 1);
                text.append(write(sign));
            }
            start = end + 2;
        }
        return text.toString();
    }

    private String write(char sign) {
        if (localized && PLAIN.indexOf(sign) >= 0) {
            return new Affix(Affix.ESCAPE + String.valueOf(sign)).text(format.symbols);
        }
        return sign == Affix.ESCAPE ? "''" : sign == Affix.CURRENCY_CODE ? "\u00a4\u00a4" : String.valueOf(sign);
    }

    private String quoted(String literal) {
        for (int i = 0; i < literal.length(); i++) {
            if (symbols.indexOf(literal.charAt(i)) >= 0 || literal.charAt(i) == Affix.CURRENCY) {
                return "'" + literal + "'";
            }
        }
        return literal;
    }
}
