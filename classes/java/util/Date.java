package java.util;

import java.io.Serializable;
import java.text.DateFormat;
import java.text.SimpleDateFormat;
import java.time.Instant;

/** The deprecated method and constructor that parse a text are absent. */
@SuppressWarnings("serial")
public class Date implements Serializable, Cloneable, Comparable<Date> {
    private static final int FIRST_YEAR = 1900;

    private long millis;

    /** What the deprecated setters have set. They take effect together, when the date is next read. */
    private Calendar pending;

    public Date() {
        this(System.currentTimeMillis());
    }

    public Date(long millis) {
        this.millis = millis;
    }

    @Deprecated
    public Date(int year, int month, int day) {
        this(year, month, day, 0, 0);
    }

    @Deprecated
    public Date(int year, int month, int day, int hour, int minute) {
        this(year, month, day, hour, minute, 0);
    }

    @Deprecated
    public Date(int year, int month, int day, int hour, int minute, int second) {
        this(timeOf(TimeZone.getDefault(), year, month, day, hour, minute, second));
    }

    private static long timeOf(TimeZone zone, int year, int month, int day, int hour, int minute, int second) {
        Calendar calendar = new GregorianCalendar(zone, Locale.ROOT);
        calendar.clear();
        calendar.set(FIRST_YEAR + year, month, day, hour, minute, second);
        return calendar.getTimeInMillis();
    }

    @Deprecated
    public static long UTC(int year, int month, int day, int hour, int minute, int second) {
        return timeOf(TimeZone.getTimeZone("UTC"), year, month, day, hour, minute, second);
    }

    public static Date from(Instant instant) {
        try {
            return new Date(instant.toEpochMilli());
        } catch (ArithmeticException e) {
            throw new IllegalArgumentException(e);
        }
    }

    public Instant toInstant() {
        return Instant.ofEpochMilli(getTime());
    }

    public long getTime() {
        return settledTime();
    }

    private long settledTime() {
        Calendar calendar = pending;
        if (calendar != null) {
            millis = calendar.getTimeInMillis();
            pending = null;
        }
        return millis;
    }

    public void setTime(long time) {
        millis = time;
        pending = null;
    }

    private Calendar calendar() {
        Calendar calendar = new GregorianCalendar(Locale.ROOT);
        calendar.setTimeInMillis(settledTime());
        return calendar;
    }

    private void set(int field, int value) {
        if (pending == null) {
            pending = calendar();
            // So that a new month keeps the day, not the week.
            pending.set(Calendar.DATE, pending.get(Calendar.DATE));
        }
        pending.set(field, value);
    }

    @Deprecated
    public int getYear() {
        return calendar().get(Calendar.YEAR) - FIRST_YEAR;
    }

    @Deprecated
    public void setYear(int value) {
        set(Calendar.ERA, GregorianCalendar.AD);
        set(Calendar.YEAR, FIRST_YEAR + value);
    }

    @Deprecated
    public int getMonth() {
        return calendar().get(Calendar.MONTH);
    }

    @Deprecated
    public void setMonth(int value) {
        set(Calendar.MONTH, value);
    }

    @Deprecated
    public int getDate() {
        return calendar().get(Calendar.DATE);
    }

    @Deprecated
    public void setDate(int value) {
        set(Calendar.DATE, value);
    }

    @Deprecated
    public int getHours() {
        return calendar().get(Calendar.HOUR_OF_DAY);
    }

    @Deprecated
    public void setHours(int value) {
        set(Calendar.HOUR_OF_DAY, value);
    }

    @Deprecated
    public int getMinutes() {
        return calendar().get(Calendar.MINUTE);
    }

    @Deprecated
    public void setMinutes(int value) {
        set(Calendar.MINUTE, value);
    }

    @Deprecated
    public int getSeconds() {
        return calendar().get(Calendar.SECOND);
    }

    @Deprecated
    public void setSeconds(int value) {
        set(Calendar.SECOND, value);
    }

    @Deprecated
    public int getDay() {
        return calendar().get(Calendar.DAY_OF_WEEK) - Calendar.SUNDAY;
    }

    @Deprecated
    public int getTimezoneOffset() {
        return -TimeZone.getDefault().getOffset(settledTime()) / 60_000;
    }

    @Deprecated
    public String toGMTString() {
        DateFormat format = new SimpleDateFormat("d MMM y HH:mm:ss z", Locale.US);
        format.setTimeZone(TimeZone.getTimeZone("GMT"));
        return format.format(this);
    }

    @Deprecated
    public String toLocaleString() {
        return DateFormat.getDateTimeInstance().format(this);
    }

    public boolean before(Date other) {
        return compareTo(other) < 0;
    }

    public boolean after(Date other) {
        return compareTo(other) > 0;
    }

    @Override
    public int compareTo(Date other) {
        return Long.compare(getTime(), other.getTime());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Date date && getTime() == date.getTime();
    }

    @Override
    public int hashCode() {
        return Long.hashCode(getTime());
    }

    @Override
    public Object clone() {
        try {
            settledTime();
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }

    @Override
    public String toString() {
        return new FormatTimes(settledTime()).describe();
    }
}
