package java.text;

import barebean.internal.DateNames;
import barebean.internal.ZoneNames;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Locale;
import java.util.Objects;

/** The names of the zones are listed in the order of their ids. With --zones, they are those of the image's zones. */
@SuppressWarnings("serial")
public class DateFormatSymbols implements Serializable, Cloneable {
    final Locale locale;
    private final DateNames names;

    /** Each is null until it is set, and the locale's own stays in flash. None is changed in place. */
    private String[] eras;
    private String[] months;
    private String[] shortMonths;
    private String[] weekdays;
    private String[] shortWeekdays;
    private String[] amPmStrings;
    private String patternLetters;
    String[][] zoneStrings;

    public DateFormatSymbols() {
        this(DateFormat.defaultLocale());
    }

    public DateFormatSymbols(Locale locale) {
        this.locale = locale;
        names = DateNames.of(locale);
    }

    public static final DateFormatSymbols getInstance() {
        return new DateFormatSymbols();
    }

    public static final DateFormatSymbols getInstance(Locale locale) {
        return new DateFormatSymbols(locale);
    }

    public static Locale[] getAvailableLocales() {
        return Locale.getAvailableLocales();
    }

    private String[] get(String[] own, char kind, int style) {
        return own != null ? own.clone() : names.symbols(kind, style);
    }

    public String[] getEras() {
        return get(eras, DateNames.ERA, Calendar.SHORT);
    }

    public void setEras(String[] value) {
        eras = value.clone();
    }

    public String[] getMonths() {
        return get(months, DateNames.MONTH, Calendar.LONG);
    }

    public void setMonths(String[] value) {
        months = value.clone();
    }

    public String[] getShortMonths() {
        return get(shortMonths, DateNames.MONTH, Calendar.SHORT);
    }

    public void setShortMonths(String[] value) {
        shortMonths = value.clone();
    }

    public String[] getWeekdays() {
        return get(weekdays, DateNames.WEEKDAY, Calendar.LONG);
    }

    public void setWeekdays(String[] value) {
        weekdays = value.clone();
    }

    public String[] getShortWeekdays() {
        return get(shortWeekdays, DateNames.WEEKDAY, Calendar.SHORT);
    }

    public void setShortWeekdays(String[] value) {
        shortWeekdays = value.clone();
    }

    public String[] getAmPmStrings() {
        return get(amPmStrings, DateNames.AM_PM, Calendar.SHORT);
    }

    public void setAmPmStrings(String[] value) {
        amPmStrings = value.clone();
    }

    public String getLocalPatternChars() {
        return patternLetters != null ? patternLetters : names.patternLetters();
    }

    public void setLocalPatternChars(String value) {
        patternLetters = Objects.requireNonNull(value);
    }

    public String[][] getZoneStrings() {
        return zoneStrings != null ? copyOf(zoneStrings) : ZoneNames.rows(locale);
    }

    public void setZoneStrings(String[][] value) {
        zoneStrings = copyOf(value);
    }

    private static String[][] copyOf(String[][] rows) {
        String[][] copy = new String[rows.length][];
        for (int i = 0; i < rows.length; i++) {
            if (rows[i].length < 5) {
                throw new IllegalArgumentException();
            }
            copy[i] = rows[i].clone();
        }
        return copy;
    }

    /** The row of getZoneStrings for an id, or null. */
    final String[] zoneRow(String id) {
        if (zoneStrings == null) {
            return ZoneNames.row(id, locale);
        }
        for (String[] row : zoneStrings) {
            if (id.equals(row[0])) {
                return row;
            }
        }
        return null;
    }

    private Object[] contents() {
        return new Object[] {getEras(), getMonths(), getShortMonths(), getWeekdays(), getShortWeekdays(),
            getAmPmStrings(), getLocalPatternChars()};
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof DateFormatSymbols that && getClass() == that.getClass()
                && Arrays.deepEquals(contents(), that.contents())
                && (zoneStrings == null && that.zoneStrings == null
                        ? ZoneNames.areSame(locale, that.locale)
                        : Arrays.deepEquals(getZoneStrings(), that.getZoneStrings()));
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(getMonths());
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }
}
