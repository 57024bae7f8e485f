package java.util;

import barebean.internal.Gregorian;

/** Gregorian in all years: there is no change from the Julian calendar in 1582. */
@SuppressWarnings("serial")
public class GregorianCalendar extends Calendar {
    public static final int BC = 0;
    public static final int AD = 1;

    private static final int HOUR_MILLIS = 3_600_000;
    private static final int DAY_MILLIS = 24 * HOUR_MILLIS;
    private static final int WEEK_MILLIS = 7 * DAY_MILLIS;

    /** These go by field. */
    private static final int[] MINIMUM = {0, 1, 0, 1, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, -13 * HOUR_MILLIS, 0};
    private static final int[] MAXIMUM = {
        1, 292278994, 11, 53, 6, 31, 366, 7, 6, 1, 11, 23, 59, 59, 999, 14 * HOUR_MILLIS, 2 * HOUR_MILLIS};
    private static final int[] MILLIS = {0, 0, 0, WEEK_MILLIS, WEEK_MILLIS, DAY_MILLIS, DAY_MILLIS, DAY_MILLIS,
        WEEK_MILLIS, 12 * HOUR_MILLIS, HOUR_MILLIS, HOUR_MILLIS, 60_000, 1000, 1};
    private static final String NAMES = "ERA YEAR MONTH WEEK_OF_YEAR WEEK_OF_MONTH DAY_OF_MONTH DAY_OF_YEAR "
            + "DAY_OF_WEEK DAY_OF_WEEK_IN_MONTH AM_PM HOUR HOUR_OF_DAY MINUTE SECOND MILLISECOND";

    public GregorianCalendar() {
        this(TimeZone.getDefault());
    }

    public GregorianCalendar(Locale locale) {
        this();
    }

    public GregorianCalendar(TimeZone zone) {
        this(zone, Locale.getDefault());
    }

    public GregorianCalendar(TimeZone zone, Locale locale) {
        super(zone, locale);
        setTimeInMillis(System.currentTimeMillis());
    }

    public GregorianCalendar(int year, int month, int day) {
        this(year, month, day, 0, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute) {
        this(year, month, day, hour, minute, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        set(year, month, day, hour, minute, second);
    }

    public boolean isLeapYear(int year) {
        return firstDay(year, MARCH) - firstDay(year, FEBRUARY) == 29;
    }

    /** The month may lie outside the year. */
    private static long firstDay(long year, long month) {
        return Gregorian.epochDay(year + Math.floorDiv(month, 12), Math.floorMod(month, 12) + 1, 1);
    }

    /** How many days lie between the last such day of the week and a day. */
    private static int daysSince(int dayOfWeek, long day) {
        return Math.floorMod(day + THURSDAY - dayOfWeek, 7);
    }

    /** Where week one starts, in a month or a year that starts on the day. */
    private long firstWeek(long day) {
        int before = daysSince(getFirstDayOfWeek(), day);
        return day - before + (7 - before < getMinimalDaysInFirstWeek() ? 7 : 0);
    }

    private int valueOr(int field, int fallback) {
        return isSet(field) ? fields[field] : fallback;
    }

    private long signedYear() {
        return valueOr(ERA, AD) == BC ? 1L - valueOr(YEAR, 1970) : valueOr(YEAR, 1970);
    }

    public int getWeekYear() {
        int week = get(WEEK_OF_YEAR);
        return (int) signedYear()
                + (fields[MONTH] == DECEMBER && week == 1               ? 1
                                : fields[MONTH] == JANUARY && week > 50 ? -1
                                                                        : 0);
    }

    @Override
    protected void computeFields() {
        int offset = getTimeZone().getOffset(time);
        Gregorian date = new Gregorian(Math.floorDiv(time + offset, 1000));
        long day = date.epochDay;
        long weekOne = firstWeek(firstDay(date.year + 1, JANUARY));
        for (long year = date.year; weekOne > day; year--) {
            weekOne = firstWeek(firstDay(year, JANUARY));
        }
        fields[ERA] = date.year > 0 ? AD : BC;
        fields[YEAR] = (int) (date.year > 0 ? date.year : 1 - date.year);
        fields[MONTH] = date.month - 1;
        fields[WEEK_OF_YEAR] = (int) (day - weekOne) / 7 + 1;
        fields[WEEK_OF_MONTH] = (int) (day + 7 - firstWeek(day - date.day + 1)) / 7;
        fields[DATE] = date.day;
        fields[DAY_OF_YEAR] = (int) (day - firstDay(date.year, JANUARY)) + 1;
        fields[DAY_OF_WEEK] = SUNDAY + daysSince(SUNDAY, day);
        fields[DAY_OF_WEEK_IN_MONTH] = (date.day + 6) / 7;
        for (int field = AM_PM; field <= MILLISECOND; field++) {
            fields[field] = Math.floorMod(time + offset, DAY_MILLIS) / MILLIS[field] % (MAXIMUM[field] + 1);
        }
        fields[ZONE_OFFSET] = getTimeZone().getRawOffset();
        fields[DST_OFFSET] = offset - fields[ZONE_OFFSET];
    }

    /** A field that counts weeks names a day together with the day of the week. */
    private int weekRecency(int field) {
        return isSet(field) && isSet(DAY_OF_WEEK) ? Math.max(recency[field], recency[DAY_OF_WEEK]) : recency[field];
    }

    /** The fields that were set last decide. */
    private long resolveDay() {
        long year = signedYear();
        long month = firstDay(year, fields[MONTH]);
        int dayOfWeek = valueOr(DAY_OF_WEEK, getFirstDayOfWeek());
        int inWeek = Math.floorMod(dayOfWeek - getFirstDayOfWeek(), 7);
        int chosen = DATE;
        int best = recency[DATE];
        for (int field : new int[] {WEEK_OF_MONTH, DAY_OF_WEEK_IN_MONTH, DAY_OF_YEAR, WEEK_OF_YEAR}) {
            int rank = field == DAY_OF_YEAR ? recency[field] : weekRecency(field);
            if (rank > best || rank == best && chosen != DATE && recency[field] > recency[chosen]) {
                chosen = field;
                best = rank;
            }
        }
        long count = valueOr(chosen, 1) - 1L;
        if (chosen == DAY_OF_WEEK_IN_MONTH || best == 0 && isSet(DAY_OF_WEEK)) {
            long last = count < -1 ? firstDay(year, fields[MONTH] + 1L) + 13 : month + 6;
            return last - daysSince(dayOfWeek, last) + 7 * count;
        }
        return switch (chosen) {
            case WEEK_OF_MONTH -> firstWeek(month) + 7 * count + inWeek;
            case WEEK_OF_YEAR -> firstWeek(firstDay(year, JANUARY)) + 7 * count + inWeek;
            case DAY_OF_YEAR -> firstDay(year, JANUARY) + count;
            default -> month + count;
        };
    }

    @Override
    protected void computeTime() {
        long hour = recency[HOUR_OF_DAY] >= Math.max(recency[HOUR], recency[AM_PM])
                ? fields[HOUR_OF_DAY]
                : 12L * fields[AM_PM] + fields[HOUR];
        long local = (((resolveDay() * 24 + hour) * 60 + fields[MINUTE]) * 60 + fields[SECOND]) * 1000
                + fields[MILLISECOND];
        TimeZone zone = getTimeZone();
        int raw = zone.getRawOffset();
        time = local - (recency[ZONE_OFFSET] > 1 ? fields[ZONE_OFFSET] : raw)
                - (recency[DST_OFFSET] > 1 ? fields[DST_OFFSET] : zone.getOffset(local - raw) - raw);
        if (!isLenient()) {
            checkFields(local);
        }
    }

    /** Each field that the program set must read back unchanged. */
    private void checkFields(long local) {
        GregorianCalendar actual = (GregorianCalendar) clone();
        actual.setTimeZone(TimeZone.getTimeZone("UTC"));
        actual.setTimeInMillis(local);
        for (int field = ERA; field <= MILLISECOND; field++) {
            if (recency[field] > 1 && fields[field] != actual.fields[field]) {
                throw new IllegalArgumentException(NAMES.split(" ")[field]);
            }
        }
    }

    private static void checkCountable(int field) {
        if (field < 0 || field >= ZONE_OFFSET) {
            throw new IllegalArgumentException();
        }
    }

    /** Keeps the day of the month, or takes the last one. */
    private void moveToMonth(long year, long month) {
        long first = firstDay(year, month);
        long day = Math.min(first + fields[DATE], firstDay(year, month + 1));
        moveBy((day - firstDay(signedYear(), fields[MONTH]) - fields[DATE]), DAY_MILLIS);
    }

    private void moveBy(long count, int unit) {
        setTimeInMillis(time + count * unit);
    }

    @Override
    public void add(int field, int amount) {
        checkCountable(field);
        complete();
        switch (field) {
            case ERA -> set(ERA, Math.max(BC, Math.min(AD, fields[ERA] + amount)));
            case YEAR -> moveToMonth(signedYear() + amount, fields[MONTH]);
            case MONTH -> moveToMonth(signedYear(), (long) fields[MONTH] + amount);
            default -> moveBy(amount, MILLIS[field]);
        }
    }

    @Override
    public void roll(int field, boolean up) {
        roll(field, up ? 1 : -1);
    }

    @Override
    public void roll(int field, int amount) {
        checkCountable(field);
        int now = field == DAY_OF_WEEK ? 1 + Math.floorMod(get(field) - getFirstDayOfWeek(), 7) : get(field);
        int least = field == WEEK_OF_MONTH ? 1 : MINIMUM[field];
        add(field, least + Math.floorMod((long) now + amount - least, getActualMaximum(field) - least + 1) - now);
    }

    @Override
    public int getMinimum(int field) {
        return MINIMUM[field];
    }

    @Override
    public int getGreatestMinimum(int field) {
        return MINIMUM[field];
    }

    @Override
    public int getMaximum(int field) {
        return MAXIMUM[field];
    }

    @Override
    public int getLeastMaximum(int field) {
        return switch (field) {
            case DATE -> 28;
            case WEEK_OF_MONTH, DAY_OF_WEEK_IN_MONTH -> 4;
            case WEEK_OF_YEAR, DAY_OF_YEAR -> MAXIMUM[field] - 1;
            default -> MAXIMUM[field];
        };
    }

    @Override
    public int getActualMaximum(int field) {
        complete();
        long month = firstDay(signedYear(), fields[MONTH]);
        long next = firstDay(signedYear(), fields[MONTH] + 1);
        long year = firstDay(signedYear(), JANUARY);
        long nextYear = firstDay(signedYear() + 1, JANUARY);
        return (int) switch (field) {
            case DATE -> next - month;
            case DAY_OF_YEAR -> nextYear - year;
            case WEEK_OF_YEAR -> (firstWeek(nextYear) - firstWeek(year)) / 7;
            case WEEK_OF_MONTH -> (next + 6 - firstWeek(month)) / 7;
            case DAY_OF_WEEK_IN_MONTH -> (next - month + 6 - (fields[DATE] - 1) % 7) / 7;
            default -> MAXIMUM[field];
        };
    }
}
