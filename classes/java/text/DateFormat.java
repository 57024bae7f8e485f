package java.text;

import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;

/** The formats that go by style and locale all have the ISO forms, such as 2024-02-29 and 12:30:00. */
@SuppressWarnings("serial")
public abstract class DateFormat extends Format {
    public static final int FULL = 0;
    public static final int LONG = 1;
    public static final int MEDIUM = 2;
    public static final int SHORT = 3;
    public static final int DEFAULT = MEDIUM;

    protected Calendar calendar;
    protected NumberFormat numberFormat;

    protected DateFormat() {}

    private static String timePattern(int style) {
        return style == SHORT ? "HH:mm" : style == MEDIUM ? "HH:mm:ss" : "HH:mm:ss z";
    }

    public static final DateFormat getInstance() {
        return new SimpleDateFormat();
    }

    public static final DateFormat getDateInstance() {
        return new SimpleDateFormat("y-MM-dd");
    }

    public static final DateFormat getDateInstance(int style) {
        return getDateInstance();
    }

    public static final DateFormat getDateInstance(int style, Locale locale) {
        return getDateInstance();
    }

    public static final DateFormat getTimeInstance() {
        return getTimeInstance(DEFAULT);
    }

    public static final DateFormat getTimeInstance(int style) {
        return new SimpleDateFormat(timePattern(style));
    }

    public static final DateFormat getTimeInstance(int style, Locale locale) {
        return getTimeInstance(style);
    }

    public static final DateFormat getDateTimeInstance() {
        return getDateTimeInstance(DEFAULT, DEFAULT);
    }

    public static final DateFormat getDateTimeInstance(int dateStyle, int timeStyle) {
        return new SimpleDateFormat("y-MM-dd ".concat(timePattern(timeStyle)));
    }

    public static final DateFormat getDateTimeInstance(int dateStyle, int timeStyle, Locale locale) {
        return getDateTimeInstance(dateStyle, timeStyle);
    }

    public abstract StringBuffer format(Date date, StringBuffer out, FieldPosition position);

    public abstract Date parse(String text, ParsePosition position);

    @Override
    public final StringBuffer format(Object value, StringBuffer out, FieldPosition position) {
        if (value instanceof Number millis) {
            value = new Date(millis.longValue());
        }
        if (value instanceof Date date) {
            return format(date, out, position);
        }
        throw new IllegalArgumentException("Cannot format given Object as a Date");
    }

    public final String format(Date date) {
        return format(date, new StringBuffer(), new FieldPosition(0)).toString();
    }

    public Date parse(String text) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Date date = parse(text, position);
        if (position.getIndex() == 0) {
            throw new ParseException("Unparseable date: \"" + text + "\"", position.getErrorIndex());
        }
        return date;
    }

    @Override
    public Object parseObject(String text, ParsePosition position) {
        return parse(text, position);
    }

    public Calendar getCalendar() {
        return calendar;
    }

    public void setCalendar(Calendar value) {
        calendar = value;
    }

    public TimeZone getTimeZone() {
        return calendar.getTimeZone();
    }

    public void setTimeZone(TimeZone zone) {
        calendar.setTimeZone(zone);
    }

    public boolean isLenient() {
        return calendar.isLenient();
    }

    public void setLenient(boolean lenient) {
        calendar.setLenient(lenient);
    }

    @Override
    public Object clone() {
        DateFormat copy = (DateFormat) super.clone();
        copy.calendar = calendar == null ? null : (Calendar) calendar.clone();
        return copy;
    }
}
