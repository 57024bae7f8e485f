package java.util;

import barebean.internal.LocalCalendars;

/** Thailand's calendar, which is the Gregorian one with other numbers for its years. */
@SuppressWarnings("serial")
final class BuddhistCalendar extends GregorianCalendar {
    BuddhistCalendar(TimeZone zone, Locale locale) {
        super(zone, locale);
    }

    @Override
    int yearsAhead() {
        return LocalCalendars.BUDDHIST_YEARS;
    }

    @Override
    public String getCalendarType() {
        return "buddhist";
    }

    @Override
    public int get(int field) {
        return super.get(field) + (field == YEAR ? yearsAhead() : 0);
    }

    @Override
    public void set(int field, int value) {
        super.set(field, value - (field == YEAR ? yearsAhead() : 0));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BuddhistCalendar && super.equals(other);
    }

    @Override
    public int hashCode() {
        return super.hashCode() ^ yearsAhead();
    }

    @Override
    public String toString() {
        return super.toString()
                .replace(getClass().getName(), "sun.util.BuddhistCalendar")
                .replace(",YEAR=" + fields[YEAR], ",YEAR=" + (fields[YEAR] + yearsAhead()));
    }
}
