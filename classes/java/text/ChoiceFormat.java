package java.text;

import java.util.Arrays;
import java.util.Objects;

@SuppressWarnings("serial")
public class ChoiceFormat extends NumberFormat {
    private static final String SPECIAL = "#<\u2264|";

    /** Neither array is ever changed, so clones share them. */
    private double[] limits;
    private String[] formats;

    public ChoiceFormat(String pattern) {
        applyPattern(pattern);
    }

    public ChoiceFormat(double[] limits, String[] formats) {
        setChoices(limits, formats);
    }

    public static final double nextDouble(double value) {
        return Math.nextUp(value);
    }

    public static double nextDouble(double value, boolean positive) {
        return positive ? nextDouble(value) : previousDouble(value);
    }

    public static final double previousDouble(double value) {
        return Math.nextDown(value);
    }

    public void applyPattern(String pattern) {
        // A choice takes at least two characters, and a bar before the next.
        double[] newLimits = new double[(pattern.length() + 1) / 3];
        String[] newFormats = new String[newLimits.length];
        int count = 0;
        for (int at = 0; at < pattern.length(); at++, count++) {
            StringBuilder number = new StringBuilder();
            at = MessagePattern.unquote(pattern, at, SPECIAL, number);
            if (at == pattern.length()) {
                break;
            }
            if (number.length() == 0 || pattern.charAt(at) == '|') {
                throw numberMissing();
            }
            double limit = Double.parseDouble(number.toString().replace("\u221e", "Infinity"));
            newLimits[count] = pattern.charAt(at) == '<' && Double.isFinite(limit) ? nextDouble(limit) : limit;
            if (count > 0 && newLimits[count] <= newLimits[count - 1]) {
                throw new IllegalArgumentException("Incorrect order of intervals, must be in ascending order");
            }
            StringBuilder text = new StringBuilder();
            at = MessagePattern.unquote(pattern, at + 1, SPECIAL, text);
            if (at < pattern.length() && pattern.charAt(at) != '|') {
                throw numberMissing();
            }
            newFormats[count] = text.toString();
        }
        limits = Arrays.copyOf(newLimits, count);
        formats = Arrays.copyOf(newFormats, count);
    }

    private static IllegalArgumentException numberMissing() {
        return new IllegalArgumentException("Each interval must contain a number before a format");
    }

    public String toPattern() {
        StringBuilder pattern = new StringBuilder();
        for (int i = 0; i < limits.length; i++) {
            pattern.append(i > 0 ? "|" : "").append(describe(limits[i])).append(quoted(formats[i]));
        }
        return pattern.toString();
    }

    /** Of "limit#" and "previous<", the one whose number is closer to a whole one. */
    private static String describe(double limit) {
        if (Double.isInfinite(limit)) {
            return limit > 0 ? "\u221e<" : "-\u221e<";
        }
        double previous = previousDouble(limit);
        return Math.abs(limit - Math.rint(limit)) < Math.abs(previous - Math.rint(previous)) ? limit + "#"
                                                                                             : previous + "<";
    }

    private static String quoted(String text) {
        String doubled = text.replace("'", "''");
        for (int i = 0; i < SPECIAL.length(); i++) {
            if (text.indexOf(SPECIAL.charAt(i)) >= 0) {
                return "'" + doubled + "'";
            }
        }
        return doubled;
    }

    public void setChoices(double[] newLimits, String[] newFormats) {
        if (newLimits.length != newFormats.length) {
            throw new IllegalArgumentException("Array and limit arrays must be of the same length.");
        }
        limits = newLimits.clone();
        formats = newFormats.clone();
    }

    public double[] getLimits() {
        return limits.clone();
    }

    public Object[] getFormats() {
        return formats.clone();
    }

    @Override
    public StringBuffer format(long value, StringBuffer out, FieldPosition position) {
        return format((double) value, out, position);
    }

    @Override
    public StringBuffer format(double value, StringBuffer out, FieldPosition position) {
        int reached = 0;
        while (reached < limits.length && value >= limits[reached]) {
            reached++;
        }
        return out.append(formats[Math.max(reached - 1, 0)]);
    }

    @Override
    public Number parse(String text, ParsePosition position) {
        int start = position.getIndex();
        double best = Double.NaN;
        for (int i = 0; i < formats.length; i++) {
            if (text.startsWith(formats[i], start) && start + formats[i].length() > position.getIndex()) {
                position.setIndex(start + formats[i].length());
                best = limits[i];
            }
        }
        if (position.getIndex() == start) {
            position.setErrorIndex(start);
        }
        return best;
    }

    @Override
    public Object clone() {
        return super.clone();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ChoiceFormat that && getClass() == that.getClass()
                && Arrays.equals(limits, that.limits) && Arrays.equals(formats, that.formats);
    }

    @Override
    public int hashCode() {
        return formats.length == 0 ? 0 : formats.length ^ Objects.hashCode(formats[formats.length - 1]);
    }
}
