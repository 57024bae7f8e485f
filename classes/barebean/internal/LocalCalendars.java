package barebean.internal;

import java.util.Calendar;
import java.util.Locale;

/** Which calendar a locale uses, and how it counts weeks. Both go by its country and its extensions. */
public final class LocalCalendars {
    /** By how much the years of the Buddhist calendar are ahead. */
    public static final int BUDDHIST_YEARS = 543;

    private static final int AMERICAN_WEEK = Calendar.SUNDAY << 4 | 1;
    private static final String FIRST_DAYS = "sun mon tue wed thu fri sat ";

    private LocalCalendars() {}

    /** Throws for a calendar that Barebean lacks. */
    public static boolean isBuddhist(Locale locale) {
        String type = LocaleKeywords.find(locale, "ca");
        boolean isThai = locale.getLanguage().equals("th") && locale.getCountry().equals("TH");
        if ("japanese".equals(type) || "buddhist".equals(type) && !isThai) {
            throw new UnsupportedOperationException("the " + type + " calendar of " + locale + " is not supported");
        }
        return type == null ? isThai : type.equals("buddhist");
    }

    public static void refuseZone(Locale locale) {
        if (LocaleKeywords.find(locale, "tz") != null) {
            throw new UnsupportedOperationException("the zone in " + locale + " is not supported; pass a TimeZone");
        }
    }

    /** The first day of the week times 16, plus the least number of days in the first week of a year. */
    public static int weekRule(Locale locale) {
        int rule = weekRule(LocaleKeywords.country(locale));
        String first = LocaleKeywords.find(locale, "fw");
        int at = first == null || first.length() != 3 ? -1 : FIRST_DAYS.indexOf(first);
        return at < 0 ? rule : Calendar.SUNDAY + at / 4 << 4 | rule & 15;
    }

    /** linker/regions/DatesTopic.java has the layout. */
    private static int weekRule(String region) {
        if (region.isEmpty() || region.equals("US")) {
            return AMERICAN_WEEK;
        }
        RegionTable table = DateTables.HAS_LOCALES ? RegionTable.find("dates") : null;
        if (table == null) {
            throw RegionTable.leftOut("locale", "und-".concat(region));
        }
        long range = table.locate("weeks");
        for (int at = (int) (range >> 32) + 1; region.length() == 2 && at < (int) range; at += 3) {
            if (RegionTable.byteAt(at) == region.charAt(0) && RegionTable.byteAt(at + 1) == region.charAt(1)) {
                return RegionTable.byteAt(at + 2);
            }
        }
        return RegionTable.byteAt((int) (range >> 32));
    }
}
