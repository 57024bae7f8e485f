package java.util;

import barebean.internal.DateNames;
import barebean.internal.DateTables;
import barebean.internal.Gregorian;
import barebean.internal.LocalCalendars;
import barebean.internal.LocaleKeywords;
import java.io.Serializable;
import java.time.Instant;

/** There is no Japanese imperial calendar: a locale that asks for it is refused. */
@SuppressWarnings("serial")
public abstract class Calendar implements Serializable, Cloneable, Comparable<Calendar> {
    public static final int ERA = 0;
    public static final int YEAR = 1;
    public static final int MONTH = 2;
    public static final int WEEK_OF_YEAR = 3;
    public static final int WEEK_OF_MONTH = 4;
    public static final int DATE = 5;
    public static final int DAY_OF_YEAR = 6;
    public static final int DAY_OF_WEEK = 7;
    public static final int DAY_OF_WEEK_IN_MONTH = 8;
    public static final int AM_PM = 9;
    public static final int HOUR = 10;
    public static final int HOUR_OF_DAY = 11;
    public static final int MINUTE = 12;
    public static final int SECOND = 13;
    public static final int MILLISECOND = 14;
    public static final int ZONE_OFFSET = 15;
    public static final int DST_OFFSET = 16;
    public static final int FIELD_COUNT = 17;
    public static final int DAY_OF_MONTH = 5;
    public static final int SUNDAY = 1;
    public static final int MONDAY = 2;
    public static final int TUESDAY = 3;
    public static final int WEDNESDAY = 4;
    public static final int THURSDAY = 5;
    public static final int FRIDAY = 6;
    public static final int SATURDAY = 7;
    public static final int JANUARY = 0;
    public static final int FEBRUARY = 1;
    public static final int MARCH = 2;
    public static final int APRIL = 3;
    public static final int MAY = 4;
    public static final int JUNE = 5;
    public static final int JULY = 6;
    public static final int AUGUST = 7;
    public static final int SEPTEMBER = 8;
    public static final int OCTOBER = 9;
    public static final int NOVEMBER = 10;
    public static final int DECEMBER = 11;
    public static final int UNDECIMBER = 12;
    public static final int AM = 0;
    public static final int PM = 1;
    public static final int ALL_STYLES = 0;
    public static final int SHORT = 1;
    public static final int LONG = 2;
    public static final int SHORT_FORMAT = SHORT;
    public static final int LONG_FORMAT = LONG;
    public static final int NARROW_FORMAT = 4;
    public static final int SHORT_STANDALONE = 0x8001;
    public static final int LONG_STANDALONE = 0x8002;
    public static final int NARROW_STANDALONE = 0x8004;

    /** The recency of a field that follows from the time. */
    static final int COMPUTED = 1;

    private static final String NAMES = "ERA YEAR MONTH WEEK_OF_YEAR WEEK_OF_MONTH DAY_OF_MONTH DAY_OF_YEAR "
            + "DAY_OF_WEEK DAY_OF_WEEK_IN_MONTH AM_PM HOUR HOUR_OF_DAY MINUTE SECOND MILLISECOND ZONE_OFFSET "
            + "DST_OFFSET ";

    protected int[] fields = new int[FIELD_COUNT];
    protected boolean[] isSet = new boolean[FIELD_COUNT];
    protected long time;
    protected boolean isTimeSet;
    protected boolean areFieldsSet;

    /** False while areFieldsSet if the time came from the fields, and none has been read since. */
    boolean areAllFieldsSet;

    /** Zero for a field that is unset, COMPUTED, or more the later it was set. */
    int[] recency = new int[FIELD_COUNT];
    private TimeZone zone;
    private boolean lenient = true;
    private int firstDayOfWeek;
    private int minimalDays;

    protected Calendar() {
        this(TimeZone.getDefault(), Locale.getDefault(Locale.Category.FORMAT));
    }

    protected Calendar(TimeZone zone, Locale locale) {
        this.zone = zone;
        int rule = LocalCalendars.weekRule(locale);
        firstDayOfWeek = rule >> 4;
        minimalDays = rule & 15;
    }

    public static Calendar getInstance() {
        return getInstance(Locale.getDefault(Locale.Category.FORMAT));
    }

    public static Calendar getInstance(TimeZone zone) {
        return getInstance(zone, Locale.getDefault(Locale.Category.FORMAT));
    }

    public static Calendar getInstance(Locale locale) {
        LocalCalendars.refuseZone(locale);
        return getInstance(TimeZone.getDefault(), locale);
    }

    public static Calendar getInstance(TimeZone zone, Locale locale) {
        Objects.requireNonNull(zone);
        if (DateTables.HAS_LOCALES && LocalCalendars.isBuddhist(locale)) {
            return new BuddhistCalendar(zone, locale);
        }
        GregorianCalendar calendar = new GregorianCalendar(zone, locale);
        if ("iso8601".equals(LocaleKeywords.find(locale, "ca"))) {
            calendar.setGregorianChange(new Date(Long.MIN_VALUE));
            calendar.setFirstDayOfWeek(MONDAY);
            calendar.setMinimalDaysInFirstWeek(4);
        }
        return calendar;
    }

    public static Locale[] getAvailableLocales() {
        return Locale.getAvailableLocales();
    }

    public String getCalendarType() {
        return getClass().getName();
    }

    protected abstract void computeTime();

    protected abstract void computeFields();

    public abstract void add(int field, int amount);

    public abstract void roll(int field, boolean up);

    public abstract int getMinimum(int field);

    public abstract int getMaximum(int field);

    public abstract int getGreatestMinimum(int field);

    public abstract int getLeastMaximum(int field);

    public int getActualMinimum(int field) {
        return lastThatHolds(field, getGreatestMinimum(field), getMinimum(field));
    }

    public int getActualMaximum(int field) {
        if (field != WEEK_OF_YEAR && field != WEEK_OF_MONTH) {
            return lastThatHolds(field, getLeastMaximum(field), getMaximum(field));
        }
        // The last week may have no day but its first.
        Calendar trial = (Calendar) clone();
        trial.set(DAY_OF_WEEK, firstDayOfWeek);
        return trial.lastThatHolds(field, getLeastMaximum(field), getMaximum(field));
    }

    /** Steps from a value that the field can always have towards a limit, while the value reads back. */
    private int lastThatHolds(int field, int value, int limit) {
        Calendar trial = (Calendar) clone();
        trial.lenient = true;
        for (int step = limit > value ? 1 : -1; value != limit; value += step) {
            trial.set(field, value + step);
            if (trial.get(field) != value + step) {
                break;
            }
        }
        return value;
    }

    public void roll(int field, int amount) {
        for (; amount != 0; amount -= Integer.signum(amount)) {
            roll(field, amount > 0);
        }
    }

    public boolean isWeekDateSupported() {
        return false;
    }

    public int getWeekYear() {
        throw new UnsupportedOperationException();
    }

    public void setWeekDate(int weekYear, int weekOfYear, int dayOfWeek) {
        throw new UnsupportedOperationException();
    }

    public int getWeeksInWeekYear() {
        throw new UnsupportedOperationException();
    }

    protected void complete() {
        updateTime();
        if (!areFieldsSet || !areAllFieldsSet) {
            updateFields();
        }
    }

    private void updateTime() {
        if (!isTimeSet) {
            computeTime();
            isTimeSet = true;
        }
    }

    private void updateFields() {
        computeFields();
        areFieldsSet = areAllFieldsSet = true;
    }

    final void mark(int field, int value) {
        recency[field] = value;
        isSet[field] = value != 0;
    }

    public long getTimeInMillis() {
        updateTime();
        return time;
    }

    public void setTimeInMillis(long millis) {
        time = millis;
        isTimeSet = true;
        areFieldsSet = false;
        updateFields();
    }

    public final Date getTime() {
        return new Date(getTimeInMillis());
    }

    public final void setTime(Date date) {
        setTimeInMillis(Objects.requireNonNull(date, "date must not be null").getTime());
    }

    public final Instant toInstant() {
        return Instant.ofEpochMilli(getTimeInMillis());
    }

    public int get(int field) {
        complete();
        return fields[field];
    }

    protected final int internalGet(int field) {
        return fields[field];
    }

    public void set(int field, int value) {
        if (areFieldsSet && !areAllFieldsSet) {
            updateFields();
        }
        fields[field] = value;
        // The ranks close up over the field's old one, so that they stay small however often it is set.
        int old = recency[field];
        int latest = COMPUTED;
        recency[field] = 0;
        for (int other = 0; other < FIELD_COUNT; other++) {
            recency[other] -= old > COMPUTED && recency[other] > old ? 1 : 0;
            latest = Math.max(latest, recency[other]);
        }
        mark(field, latest + 1);
        isTimeSet = areFieldsSet = false;
    }

    public final void set(int year, int month, int day) {
        set(YEAR, year);
        set(MONTH, month);
        set(DATE, day);
    }

    public final void set(int year, int month, int day, int hour, int minute) {
        set(year, month, day);
        set(HOUR_OF_DAY, hour);
        set(MINUTE, minute);
    }

    public final void set(int year, int month, int day, int hour, int minute, int second) {
        set(year, month, day, hour, minute);
        set(SECOND, second);
    }

    public final void clear() {
        for (int field = 0; field < FIELD_COUNT; field++) {
            clear(field);
        }
    }

    public final void clear(int field) {
        fields[field] = 0;
        mark(field, 0);
        isTimeSet = areFieldsSet = areAllFieldsSet = false;
    }

    public final boolean isSet(int field) {
        return recency[field] != 0;
    }

    static String nameOf(int field) {
        return Gregorian.word(NAMES, field);
    }

    /** Whether the field's values have names. */
    private static boolean checkNamed(int field, int style, int leastStyle, Locale locale) {
        int width = style & ~DateNames.STANDALONE;
        if (field < 0 || field >= FIELD_COUNT || width < leastStyle || width > LONG && width != NARROW_FORMAT) {
            throw new IllegalArgumentException();
        }
        Objects.requireNonNull(locale);
        return field == ERA || field == MONTH || field == DAY_OF_WEEK || field == AM_PM;
    }

    public String getDisplayName(int field, int style, Locale locale) {
        return checkNamed(field, style, SHORT, locale) ? DateNames.of(locale).name(kindOf(field), style, get(field))
                                                       : null;
    }

    public Map<String, Integer> getDisplayNames(int field, int style, Locale locale) {
        return checkNamed(field, style, ALL_STYLES, locale) ? DateNames.of(locale).values(kindOf(field), style) : null;
    }

    private char kindOf(int field) {
        return switch (field) {
            case ERA -> getCalendarType().equals("buddhist") ? DateNames.BUDDHIST_ERA : DateNames.ERA;
            case MONTH -> DateNames.MONTH;
            case DAY_OF_WEEK -> DateNames.WEEKDAY;
            default -> DateNames.AM_PM;
        };
    }

    public TimeZone getTimeZone() {
        return zone;
    }

    public void setTimeZone(TimeZone value) {
        zone = value;
        areFieldsSet = areAllFieldsSet = false;
    }

    public boolean isLenient() {
        return lenient;
    }

    public void setLenient(boolean value) {
        lenient = value;
    }

    public int getFirstDayOfWeek() {
        return firstDayOfWeek;
    }

    public void setFirstDayOfWeek(int day) {
        setWeekRule(day, minimalDays);
    }

    public int getMinimalDaysInFirstWeek() {
        return minimalDays;
    }

    public void setMinimalDaysInFirstWeek(int days) {
        setWeekRule(firstDayOfWeek, days);
    }

    /** Numbers of weeks that were computed are counted anew. Those that were set stay. */
    private void setWeekRule(int day, int days) {
        if (day == firstDayOfWeek && days == minimalDays) {
            return;
        }
        firstDayOfWeek = day;
        minimalDays = days;
        if (recency[WEEK_OF_YEAR] == COMPUTED || recency[WEEK_OF_MONTH] == COMPUTED) {
            Calendar trial = lenientCopy();
            trial.clear(WEEK_OF_YEAR);
            trial.clear(WEEK_OF_MONTH);
            for (int field = WEEK_OF_YEAR; field <= WEEK_OF_MONTH; field++) {
                fields[field] = recency[field] == COMPUTED ? trial.get(field) : fields[field];
            }
        }
    }

    final Calendar lenientCopy() {
        Calendar copy = (Calendar) clone();
        copy.lenient = true;
        return copy;
    }

    /** Comparing neither changes a calendar nor refuses one. */
    private long peekTime() {
        return isTimeSet ? time : lenientCopy().getTimeInMillis();
    }

    public boolean before(Object other) {
        return other instanceof Calendar calendar && compareTo(calendar) < 0;
    }

    public boolean after(Object other) {
        return other instanceof Calendar calendar && compareTo(calendar) > 0;
    }

    @Override
    public int compareTo(Calendar other) {
        return Long.compare(peekTime(), other.peekTime());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Calendar that && peekTime() == that.peekTime() && zone.equals(that.zone)
                && lenient == that.lenient && firstDayOfWeek == that.firstDayOfWeek && minimalDays == that.minimalDays;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(peekTime()) ^ (zone.hashCode() << 7 | minimalDays << 4 | firstDayOfWeek << 1
                | (lenient ? 1 : 0));
    }

    @Override
    public Object clone() {
        try {
            Calendar copy = (Calendar) super.clone();
            copy.fields = fields.clone();
            copy.isSet = isSet.clone();
            copy.recency = recency.clone();
            copy.zone = (TimeZone) zone.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(getClass().getName() + "[time=" + (isTimeSet ? Long.toString(time) : "?")
                + ",areFieldsSet=" + areFieldsSet + ",areAllFieldsSet=" + areAllFieldsSet + ",lenient=" + lenient
                + ",zone=" + zone + ",firstDayOfWeek=" + firstDayOfWeek + ",minimalDaysInFirstWeek=" + minimalDays);
        for (int field = 0; field < FIELD_COUNT; field++) {
            text.append(',').append(nameOf(field)).append('=');
            text.append(isSet(field) ? Integer.toString(fields[field]) : "?");
        }
        return text.append(']').toString();
    }
}
