package java.text;

import java.util.Arrays;

@SuppressWarnings("serial")
public class ChoiceFormat extends NumberFormat {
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

    public static final double previousDouble(double value) {
        return Math.nextDown(value);
    }

    public void applyPattern(String pattern) {
        limits = new double[0];
        formats = new String[0];
        for (int at = 0; at < pattern.length(); at++) {
            StringBuilder number = new StringBuilder();
            at = MessageFormat.unquote(pattern, at, "#<\u2264", number);
            if (at == pattern.length()) {
                break;
            }
            double limit = Double.parseDouble(number.toString().replace("\u221e", "Infinity"));
            limit = pattern.charAt(at) == '<' && Double.isFinite(limit) ? nextDouble(limit) : limit;
            int count = limits.length;
            if (count > 0 && limit <= limits[count - 1]) {
                throw new IllegalArgumentException("Incorrect order of intervals, must be in ascending order");
            }
            StringBuilder text = new StringBuilder();
            at = MessageFormat.unquote(pattern, at + 1, "|", text);
            limits = Arrays.copyOf(limits, count + 1);
            formats = Arrays.copyOf(formats, count + 1);
            limits[count] = limit;
            formats[count] = text.toString();
        }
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
        int chosen = 0;
        while (chosen + 1 < limits.length && value >= limits[chosen + 1]) {
            chosen++;
        }
        return out.append(formats[chosen]);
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
}
