package java.text;

/** Reads the pattern language of {@link DecimalFormat} into a format's settings, and writes it back. */
final class DecimalPattern {
    private static final String NUMBER_SYMBOLS = "#0,.";

    private final String pattern;
    private final DecimalFormat format;
    private int at;

    private DecimalPattern(String pattern, DecimalFormat format) {
        this.pattern = pattern;
        this.format = format;
    }

    static void apply(String pattern, DecimalFormat format) {
        new DecimalPattern(pattern, format).read();
    }

    static String describe(DecimalFormat format) {
        StringBuilder digits = new StringBuilder();
        int group = format.grouping ? format.groupingSize : 0;
        int count = format.minimumExponent > 0 ? format.maximumInteger : Math.max(group, format.minimumInteger) + 1;
        for (int i = count; i > 0; i--) {
            digits.append(i < count && group > 0 && i % group == 0 ? "," : "");
            digits.append(i > format.minimumInteger ? '#' : '0');
        }
        digits.append(format.maximumFraction > 0 || format.pointAlwaysShown ? "." : "");
        digits.append("0".repeat(format.minimumFraction));
        digits.append("#".repeat(Math.min(format.maximumFraction - format.minimumFraction, 340)));
        digits.append(format.minimumExponent > 0 ? "E" : "").append("0".repeat(format.minimumExponent));
        String positive = quote(format.positivePrefix) + digits + quote(format.positiveSuffix);
        String negative = quote(format.negativePrefix) + digits + quote(format.negativeSuffix);
        return negative.equals("-" + positive) ? positive : positive + ";" + negative;
    }

    private static String quote(String affix) {
        String doubled = affix.replace("'", "''");
        for (char symbol : "#0,.;".toCharArray()) {
            if (affix.indexOf(symbol) >= 0) {
                return "'" + doubled + "'";
            }
        }
        return doubled;
    }

    private void read() {
        format.multiplier = 1;
        format.positivePrefix = affix();
        number();
        format.positiveSuffix = affix();
        format.negativePrefix = "-" + format.positivePrefix;
        format.negativeSuffix = format.positiveSuffix;
        if (take(';') && at < pattern.length()) {
            String prefix = affix();
            while (at < pattern.length() && (NUMBER_SYMBOLS + "E").indexOf(pattern.charAt(at)) >= 0) {
                at++;
            }
            String suffix = affix();
            if (!prefix.equals(format.positivePrefix) || !suffix.equals(format.positiveSuffix)) {
                format.negativePrefix = prefix;
                format.negativeSuffix = suffix;
            }
        }
        check(at == pattern.length(), "Malformed pattern");
    }

    private String affix() {
        StringBuilder text = new StringBuilder();
        boolean quoted = false;
        for (; at < pattern.length(); at++) {
            char symbol = pattern.charAt(at);
            if (symbol == '\'' && !pattern.startsWith("'", at + 1)) {
                quoted = !quoted;
                continue;
            }
            if (!quoted && (symbol == ';' || NUMBER_SYMBOLS.indexOf(symbol) >= 0)) {
                break;
            }
            if (!quoted && (symbol == '%' || symbol == '\u2030')) {
                format.multiplier = symbol == '%' ? 100 : 1000;
            }
            at += symbol == '\'' ? 1 : 0;
            text.append(symbol);
        }
        check(!quoted, "Malformed pattern");
        return text.toString();
    }

    private void number() {
        int optional = 0;
        int required = 0;
        int comma = -1;
        for (; at < pattern.length() && "#0,".indexOf(pattern.charAt(at)) >= 0; at++) {
            char symbol = pattern.charAt(at);
            check(symbol != '#' || required == 0,
                    pattern.startsWith("#0", at) ? "Unexpected '0' in pattern" : "Malformed pattern");
            comma = symbol == ',' ? optional + required : comma;
            optional += symbol == '#' ? 1 : 0;
            required += symbol == '0' ? 1 : 0;
        }
        boolean point = take('.');
        int zeros = count('0');
        int hashes = count('#');
        check(!take('0'), "Malformed pattern");
        check(!take('.'), "Multiple decimal separators in pattern");
        check(comma != optional + required, "Malformed pattern");
        // A pattern with a point and no zero still shows one digit beside the point.
        boolean bare = point && required + zeros == 0;
        format.minimumInteger = bare && optional > 0 ? 1 : required;
        format.minimumFraction = bare && optional == 0 ? Math.min(hashes, 1) : zeros;
        format.maximumFraction = pattern.isEmpty() ? Integer.MAX_VALUE : zeros + hashes;
        format.pointAlwaysShown = point && (zeros + hashes == 0 || optional + required == 0);
        format.grouping = comma >= 0 || pattern.isEmpty();
        format.groupingSize = comma >= 0 ? optional + required - comma : format.grouping ? 3 : 0;
        boolean scientific = take('E');
        format.minimumExponent = count('0');
        check(!scientific || format.minimumExponent > 0, "Malformed exponential pattern");
        format.maximumInteger = scientific ? optional + required : Integer.MAX_VALUE;
    }

    private boolean take(char symbol) {
        boolean found = at < pattern.length() && pattern.charAt(at) == symbol;
        at += found ? 1 : 0;
        return found;
    }

    private int count(char symbol) {
        int count = 0;
        while (take(symbol)) {
            count++;
        }
        return count;
    }

    private void check(boolean condition, String complaint) {
        if (!condition) {
            throw new IllegalArgumentException(complaint + " \"" + pattern + "\"");
        }
    }
}
