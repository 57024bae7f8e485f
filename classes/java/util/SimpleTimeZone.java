package java.util;

import barebean.internal.Gregorian;

@SuppressWarnings("serial")
public class SimpleTimeZone extends TimeZone {
    public static final int WALL_TIME = 0;
    public static final int STANDARD_TIME = 1;
    public static final int UTC_TIME = 2;

    private int offset;
    private int savings;
    private int startYear;
    private DaylightRule start;
    private DaylightRule end;

    public SimpleTimeZone(int offset, String id) {
        this(offset, id, DaylightRule.NONE, DaylightRule.NONE, GregorianCalendar.HOUR_MILLIS);
    }

    public SimpleTimeZone(int offset, String id, int startMonth, int startDay, int startDayOfWeek, int startTime,
            int endMonth, int endDay, int endDayOfWeek, int endTime) {
        this(offset, id, startMonth, startDay, startDayOfWeek, startTime, endMonth, endDay, endDayOfWeek, endTime,
                GregorianCalendar.HOUR_MILLIS);
    }

    public SimpleTimeZone(int offset, String id, int startMonth, int startDay, int startDayOfWeek, int startTime,
            int endMonth, int endDay, int endDayOfWeek, int endTime, int savings) {
        this(offset, id, startMonth, startDay, startDayOfWeek, startTime, WALL_TIME, endMonth, endDay, endDayOfWeek,
                endTime, WALL_TIME, savings);
    }

    public SimpleTimeZone(int offset, String id, int startMonth, int startDay, int startDayOfWeek, int startTime,
            int startTimeMode, int endMonth, int endDay, int endDayOfWeek, int endTime, int endTimeMode, int savings) {
        this(offset, id, new DaylightRule(true, startMonth, startDay, startDayOfWeek, startTime, startTimeMode),
                new DaylightRule(false, endMonth, endDay, endDayOfWeek, endTime, endTimeMode), savings);
    }

    SimpleTimeZone(int offset, String id, DaylightRule start, DaylightRule end, int savings) {
        setID(id);
        this.offset = offset;
        this.start = start;
        this.end = end;
        this.savings = checkSavings(savings);
    }

    private static int checkSavings(int millis) {
        if (millis <= 0) {
            throw new IllegalArgumentException("Illegal daylight saving value: " + millis);
        }
        return millis;
    }

    public void setStartYear(int year) {
        startYear = year;
    }

    public void setStartRule(int month, int day, int dayOfWeek, int time) {
        start = new DaylightRule(true, month, day, dayOfWeek, time, start.timeMode);
    }

    public void setStartRule(int month, int day, int time) {
        setStartRule(month, day, 0, time);
    }

    public void setStartRule(int month, int day, int dayOfWeek, int time, boolean after) {
        setStartRule(month, after ? day : -day, -dayOfWeek, time);
    }

    public void setEndRule(int month, int day, int dayOfWeek, int time) {
        end = new DaylightRule(false, month, day, dayOfWeek, time, end.timeMode);
    }

    public void setEndRule(int month, int day, int time) {
        setEndRule(month, day, 0, time);
    }

    public void setEndRule(int month, int day, int dayOfWeek, int time, boolean after) {
        setEndRule(month, after ? day : -day, -dayOfWeek, time);
    }

    private boolean hasRules() {
        return start.exists() && end.exists();
    }

    @Override
    public int getOffset(long time) {
        if (!hasRules()) {
            return offset;
        }
        boolean julian = time < Cutover.USUAL.millis;
        long year = new Gregorian(Math.floorDiv(time, 1000) + offset / 1000, julian).year;
        if (year < startYear) {
            return offset;
        }
        long from = start.instantIn(year, julian, offset, 0);
        long until = end.instantIn(year, julian, offset, savings);
        // In the south, daylight saving spans the new year. Differences stay right where the instants overflow.
        if (from - until > 0) {
            if (time - until < 0) {
                from = start.instantIn(year - 1, julian, offset, 0);
            } else {
                until = end.instantIn(year + 1, julian, offset, savings);
            }
        }
        return offset + (time - from >= 0 && time - until < 0 ? savings : 0);
    }

    @Override
    public int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis) {
        if (era != GregorianCalendar.AD && era != GregorianCalendar.BC) {
            throw new IllegalArgumentException("Illegal era " + era);
        }
        long signed = era == GregorianCalendar.BC ? 1L - year : year;
        if (month < 0 || month > Calendar.DECEMBER || day < 1 || day > Cutover.USUAL.monthLength(signed, month)
                || dayOfWeek < Calendar.SUNDAY || dayOfWeek > Calendar.SATURDAY || millis < 0
                || millis >= Cutover.DAY_MILLIS) {
            throw new IllegalArgumentException();
        }
        boolean julian = Gregorian.epochDay(signed, month + 1, day) < Gregorian.FIRST_EPOCH_DAY;
        long epochDay = Gregorian.epochDay(signed, month + 1, day, julian);
        return getOffset(epochDay * Cutover.DAY_MILLIS + millis - offset);
    }

    @Override
    public int getRawOffset() {
        return offset;
    }

    @Override
    public void setRawOffset(int value) {
        offset = value;
    }

    @Override
    public int getDSTSavings() {
        return hasRules() ? savings : 0;
    }

    public void setDSTSavings(int millis) {
        savings = checkSavings(millis);
    }

    @Override
    public boolean useDaylightTime() {
        return hasRules();
    }

    @Override
    public boolean observesDaylightTime() {
        return useDaylightTime();
    }

    @Override
    public boolean inDaylightTime(Date date) {
        return getOffset(date.getTime()) != offset;
    }

    @Override
    public boolean hasSameRules(TimeZone other) {
        return other instanceof SimpleTimeZone that && offset == that.offset && hasRules() == that.hasRules()
                && (!hasRules() || savings == that.savings && startYear == that.startYear && start.isSame(that.start)
                        && end.isSame(that.end));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SimpleTimeZone that && getID().equals(that.getID()) && hasSameRules(that);
    }

    @Override
    public int hashCode() {
        return offset ^ (hasRules() ? start.hash() ^ end.hash() : 0);
    }

    @Override
    public String toString() {
        return getClass().getName() + "[id=" + getID() + ",offset=" + offset + ",dstSavings=" + savings
                + ",useDaylight=" + hasRules() + ",startYear=" + startYear + start.describe(",start")
                + end.describe(",end") + "]";
    }
}
