package java.util;

import barebean.internal.Gregorian;
import java.io.Serializable;
import java.time.Instant;

/** A point in time. It prints in UTC, and the deprecated methods that parse and format are absent. */
@SuppressWarnings("serial")
public class Date implements Serializable, Cloneable, Comparable<Date> {
    private static final int FIRST_YEAR = 1900;

    private long millis;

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
        this(new GregorianCalendar(FIRST_YEAR + year, month, day, hour, minute, second).getTimeInMillis());
    }

    public static Date from(Instant instant) {
        return new Date(instant.toEpochMilli());
    }

    public Instant toInstant() {
        return Instant.ofEpochMilli(getTime());
    }

    public long getTime() {
        return millis;
    }

    public void setTime(long time) {
        millis = time;
    }

    private Calendar calendar() {
        Calendar calendar = new GregorianCalendar();
        calendar.setTimeInMillis(millis);
        return calendar;
    }

    private void set(int field, int value) {
        Calendar calendar = calendar();
        calendar.set(field, value);
        millis = calendar.getTimeInMillis();
    }

    @Deprecated
    public int getYear() {
        return calendar().get(Calendar.YEAR) - FIRST_YEAR;
    }

    @Deprecated
    public void setYear(int value) {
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
        return -TimeZone.getDefault().getOffset(millis) / 60_000;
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
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }

    @Override
    public String toString() {
        String text = new FormatTimes(millis).print('c');
        // Unlike the formatter, this does not pad the year.
        long year = new Gregorian(Math.floorDiv(millis, 1000)).year;
        return text.substring(0, text.lastIndexOf(' ') + 1) + (year > 0 ? year : 1 - year);
    }
}
