package java.util;

import java.io.Serializable;
import java.text.DateFormatSymbols;
import java.time.Instant;

/** In every locale a week starts on Sunday, until that is set otherwise. */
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
    public static final int AM = 0;
    public static final int PM = 1;
    public static final int ALL_STYLES = 0;
    public static final int SHORT = 1;
    public static final int LONG = 2;

    protected int[] fields = new int[FIELD_COUNT];
    protected long time;
    protected boolean isTimeSet;
    protected boolean areFieldsSet;

    /** Zero for a field that is unset, one if it was computed, and more the later it was set. */
    int[] recency = new int[FIELD_COUNT];
    private int settings = 1;
    private TimeZone zone;
    private boolean lenient = true;
    private int firstDayOfWeek = SUNDAY;
    private int minimalDays = 1;

    protected Calendar() {
        this(TimeZone.getDefault(), Locale.getDefault());
    }

    protected Calendar(TimeZone zone, Locale locale) {
        this.zone = zone;
    }

    public static Calendar getInstance() {
        return new GregorianCalendar();
    }

    public static Calendar getInstance(TimeZone zone) {
        return new GregorianCalendar(zone);
    }

    public static Calendar getInstance(Locale locale) {
        return getInstance();
    }

    public static Calendar getInstance(TimeZone zone, Locale locale) {
        return getInstance(zone);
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
        return getMinimum(field);
    }

    public int getActualMaximum(int field) {
        Calendar trial = (Calendar) clone();
        trial.lenient = true;
        int value = getLeastMaximum(field);
        for (; value < getMaximum(field); value++) {
            trial.set(field, value + 1);
            if (trial.get(field) != value + 1) {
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

    protected void complete() {
        if (!isTimeSet) {
            computeTime();
            isTimeSet = true;
        }
        if (!areFieldsSet) {
            computeFields();
            Arrays.fill(recency, settings = 1);
            areFieldsSet = true;
        }
    }

    public long getTimeInMillis() {
        complete();
        return time;
    }

    public void setTimeInMillis(long millis) {
        time = millis;
        isTimeSet = true;
        areFieldsSet = false;
        complete();
    }

    public final Date getTime() {
        return new Date(getTimeInMillis());
    }

    public final void setTime(Date date) {
        setTimeInMillis(date.getTime());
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
        fields[field] = value;
        recency[field] = ++settings;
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
        fields[field] = recency[field] = 0;
        isTimeSet = areFieldsSet = false;
    }

    public final boolean isSet(int field) {
        return recency[field] != 0;
    }

    /** The English names of a field's values, or null if it has none. */
    private static String[] names(int field, int style) {
        DateFormatSymbols symbols = new DateFormatSymbols();
        return switch (field) {
            case ERA -> symbols.getEras();
            case AM_PM -> symbols.getAmPmStrings();
            case MONTH -> (style & LONG) != 0 ? symbols.getMonths() : symbols.getShortMonths();
            case DAY_OF_WEEK -> (style & LONG) != 0 ? symbols.getWeekdays() : symbols.getShortWeekdays();
            default -> null;
        };
    }

    public String getDisplayName(int field, int style, Locale locale) {
        String[] names = names(field, style);
        return names == null ? null : names[get(field)];
    }

    public Map<String, Integer> getDisplayNames(int field, int style, Locale locale) {
        String[] names = names(field, style);
        if (names == null) {
            return null;
        }
        Map<String, Integer> values = style == ALL_STYLES ? getDisplayNames(field, LONG, locale) : new HashMap<>();
        for (int value = 0; value < names.length; value++) {
            values.put(names[value], value);
        }
        values.remove("");
        return values;
    }

    public TimeZone getTimeZone() {
        return zone;
    }

    public void setTimeZone(TimeZone value) {
        zone = value;
        areFieldsSet = false;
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
        firstDayOfWeek = day;
        areFieldsSet = false;
    }

    public int getMinimalDaysInFirstWeek() {
        return minimalDays;
    }

    public void setMinimalDaysInFirstWeek(int days) {
        minimalDays = days;
        areFieldsSet = false;
    }

    public boolean before(Object other) {
        return other instanceof Calendar calendar && compareTo(calendar) < 0;
    }

    public boolean after(Object other) {
        return other instanceof Calendar calendar && compareTo(calendar) > 0;
    }

    @Override
    public int compareTo(Calendar other) {
        return Long.compare(getTimeInMillis(), other.getTimeInMillis());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Calendar that && compareTo(that) == 0 && zone.equals(that.zone)
                && lenient == that.lenient && firstDayOfWeek == that.firstDayOfWeek && minimalDays == that.minimalDays;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(getTimeInMillis());
    }

    @Override
    public Object clone() {
        try {
            Calendar copy = (Calendar) super.clone();
            copy.fields = fields.clone();
            copy.recency = recency.clone();
            copy.zone = (TimeZone) zone.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }
}
