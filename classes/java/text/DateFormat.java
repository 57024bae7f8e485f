package java.text;

import barebean.internal.DateNames;
import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import java.util.Objects;
import java.util.TimeZone;

/** A SimpleDateFormat leaves the field numberFormat null until getNumberFormat is called. */
@SuppressWarnings("serial")
public abstract class DateFormat extends Format {
    public static final int FULL = 0;
    public static final int LONG = 1;
    public static final int MEDIUM = 2;
    public static final int SHORT = 3;
    public static final int DEFAULT = MEDIUM;

    public static final int ERA_FIELD = 0;
    public static final int YEAR_FIELD = 1;
    public static final int MONTH_FIELD = 2;
    public static final int DATE_FIELD = 3;
    public static final int HOUR_OF_DAY1_FIELD = 4;
    public static final int HOUR_OF_DAY0_FIELD = 5;
    public static final int MINUTE_FIELD = 6;
    public static final int SECOND_FIELD = 7;
    public static final int MILLISECOND_FIELD = 8;
    public static final int DAY_OF_WEEK_FIELD = 9;
    public static final int DAY_OF_YEAR_FIELD = 10;
    public static final int DAY_OF_WEEK_IN_MONTH_FIELD = 11;
    public static final int WEEK_OF_YEAR_FIELD = 12;
    public static final int WEEK_OF_MONTH_FIELD = 13;
    public static final int AM_PM_FIELD = 14;
    public static final int HOUR1_FIELD = 15;
    public static final int HOUR0_FIELD = 16;
    public static final int TIMEZONE_FIELD = 17;

    protected Calendar calendar;
    protected NumberFormat numberFormat;

    protected DateFormat() {}

    private static int checked(int style, String part) {
        if (style < FULL || style > SHORT) {
            throw new IllegalArgumentException("Illegal " + part + " style " + style);
        }
        return style;
    }

    private static DateFormat inStyles(int dateStyle, int timeStyle, Locale locale) {
        return new SimpleDateFormat(DateNames.of(locale).pattern(dateStyle, timeStyle), locale);
    }

    static Locale defaultLocale() {
        return Locale.getDefault(Locale.Category.FORMAT);
    }

    public static Locale[] getAvailableLocales() {
        return Locale.getAvailableLocales();
    }

    public static final DateFormat getInstance() {
        return new SimpleDateFormat();
    }

    public static final DateFormat getDateInstance() {
        return getDateInstance(DEFAULT);
    }

    public static final DateFormat getDateInstance(int style) {
        return getDateInstance(style, defaultLocale());
    }

    public static final DateFormat getDateInstance(int style, Locale locale) {
        return inStyles(checked(style, "date"), -1, locale);
    }

    public static final DateFormat getTimeInstance() {
        return getTimeInstance(DEFAULT);
    }

    public static final DateFormat getTimeInstance(int style) {
        return getTimeInstance(style, defaultLocale());
    }

    public static final DateFormat getTimeInstance(int style, Locale locale) {
        return inStyles(-1, checked(style, "time"), locale);
    }

    public static final DateFormat getDateTimeInstance() {
        return getDateTimeInstance(DEFAULT, DEFAULT);
    }

    public static final DateFormat getDateTimeInstance(int dateStyle, int timeStyle) {
        return getDateTimeInstance(dateStyle, timeStyle, defaultLocale());
    }

    public static final DateFormat getDateTimeInstance(int dateStyle, int timeStyle, Locale locale) {
        checked(timeStyle, "time");
        return inStyles(checked(dateStyle, "date"), timeStyle, locale);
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

    public NumberFormat getNumberFormat() {
        return numberFormat;
    }

    public void setNumberFormat(NumberFormat value) {
        numberFormat = value;
    }

    /** The number format, or null if it is the one that the locale implies. */
    NumberFormat ownNumberFormat() {
        return numberFormat;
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
    public boolean equals(Object other) {
        return other == this || other instanceof DateFormat that && getClass() == that.getClass()
                && calendar.getFirstDayOfWeek() == that.calendar.getFirstDayOfWeek()
                && calendar.getMinimalDaysInFirstWeek() == that.calendar.getMinimalDaysInFirstWeek()
                && calendar.isLenient() == that.calendar.isLenient()
                && calendar.getTimeZone().equals(that.calendar.getTimeZone())
                && Objects.equals(ownNumberFormat(), that.ownNumberFormat());
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(ownNumberFormat());
    }

    @Override
    public Object clone() {
        DateFormat copy = (DateFormat) super.clone();
        copy.calendar = calendar == null ? null : (Calendar) calendar.clone();
        copy.numberFormat = numberFormat == null ? null : (NumberFormat) numberFormat.clone();
        return copy;
    }
}
