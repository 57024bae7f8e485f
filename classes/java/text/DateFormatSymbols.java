package java.text;

import java.io.Serializable;
import java.util.Locale;
import java.util.TimeZone;

/** The English names, in every locale. */
@SuppressWarnings("serial")
public class DateFormatSymbols implements Serializable {
    public DateFormatSymbols() {}

    public DateFormatSymbols(Locale locale) {}

    public static final DateFormatSymbols getInstance() {
        return new DateFormatSymbols();
    }

    public static final DateFormatSymbols getInstance(Locale locale) {
        return getInstance();
    }

    public static Locale[] getAvailableLocales() {
        return Locale.getAvailableLocales();
    }

    private static String[] shortened(String[] names) {
        for (int i = 0; i < names.length; i++) {
            names[i] = names[i].isEmpty() ? "" : names[i].substring(0, 3);
        }
        return names;
    }

    public String[] getEras() {
        return new String[] {"BC", "AD"};
    }

    public String[] getMonths() {
        return new String[] {"January", "February", "March", "April", "May", "June", "July", "August", "September",
            "October", "November", "December", ""};
    }

    public String[] getShortMonths() {
        return shortened(getMonths());
    }

    public String[] getWeekdays() {
        return new String[] {"", "Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
    }

    public String[] getShortWeekdays() {
        return shortened(getWeekdays());
    }

    public String[] getAmPmStrings() {
        return new String[] {"AM", "PM"};
    }

    public String[][] getZoneStrings() {
        String[] ids = TimeZone.getAvailableIDs();
        String[][] rows = new String[ids.length][];
        for (int i = 0; i < ids.length; i++) {
            String full = TimeZone.getTimeZone(ids[i]).getDisplayName(false, TimeZone.LONG);
            String brief = TimeZone.getTimeZone(ids[i]).getDisplayName(false, TimeZone.SHORT);
            rows[i] = new String[] {ids[i], full, brief, full, brief};
        }
        return rows;
    }
}
