// test: skip stress
import java.text.DateFormat;
import java.text.DateFormatSymbols;
import java.text.SimpleDateFormat;
import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.TreeMap;

/** All that a locale says about dates. The arguments are the tags of locales to take in place of the sample. */
public class DateLocales extends NamedChecks {
    static final String[] SAMPLE = {"und", "en-US", "ru", "es-BO", "fa", "th-TH"};
    static final String[] ZONES = {"UTC", "GMT", "Europe/Berlin", "America/Sao_Paulo", "Asia/Kolkata", "Etc/GMT+5"};
    static final int[] STYLES = {Calendar.ALL_STYLES, Calendar.SHORT_FORMAT, Calendar.LONG_FORMAT,
        Calendar.NARROW_FORMAT, Calendar.SHORT_STANDALONE, Calendar.LONG_STANDALONE, Calendar.NARROW_STANDALONE};
    static final Date DATE = new Date(1_720_025_000_123L);

    static void showNames(Calendar calendar, Locale locale) {
        for (int field : new int[] {Calendar.ERA, Calendar.MONTH, Calendar.DAY_OF_WEEK, Calendar.AM_PM}) {
            for (int style : STYLES) {
                Map<String, Integer> names = calendar.getDisplayNames(field, style, locale);
                System.out.println(locale + " " + field + " " + style + " "
                        + (names == null ? null : new TreeMap<>(names)) + " "
                        + (style == Calendar.ALL_STYLES ? "" : calendar.getDisplayName(field, style, locale)));
            }
        }
    }

    static void showLocale(Locale locale, int step) {
        Calendar calendar = Calendar.getInstance(locale);
        calendar.setTime(DATE);
        System.out.println(calendar);
        showNames(calendar, locale);
        DateFormatSymbols symbols = DateFormatSymbols.getInstance(locale);
        show(locale + " symbols", () -> new Object[] {symbols.getEras(), symbols.getMonths(), symbols.getShortMonths(),
            symbols.getWeekdays(), symbols.getShortWeekdays(), symbols.getAmPmStrings(),
            symbols.getLocalPatternChars()});
        for (int style = 0; style < 16; style += step) {
            SimpleDateFormat format = (SimpleDateFormat) DateFormat.getDateTimeInstance(style / 4, style % 4, locale);
            format.set2DigitYearStart(new Date(0));
            String text = format.format(DATE);
            show(format.toLocalizedPattern() + " " + text, () -> format.parse(text).getTime());
        }
        for (int style = DateFormat.FULL; style <= DateFormat.SHORT; style++) {
            System.out.println(DateFormat.getDateInstance(style, locale).format(DATE) + " | "
                    + DateFormat.getTimeInstance(style, locale).format(DATE));
        }
        for (String id : ZONES) {
            TimeZone zone = TimeZone.getTimeZone(id);
            // What OpenJDK calls daylight time in a zone that has none depends on what it was asked before.
            show(locale + " " + id, () -> new Object[] {zone.getDisplayName(locale),
                zone.getDisplayName(false, TimeZone.SHORT, locale),
                zone.getDisplayName(zone.useDaylightTime(), TimeZone.LONG, locale),
                zone.getDisplayName(true, TimeZone.SHORT, locale)});
        }
        for (Object time : new Object[] {DATE, calendar}) {
            System.out.println(String.format(locale, "%tc %<tB %<tA %<tp %<tr %<TB %<tz %<tD %<tj %<tQ %<tN", time));
        }
    }

    public static void main(String[] args) {
        TimeZone.setDefault(TimeZone.getTimeZone("Europe/Berlin"));
        for (String tag : args.length > 0 ? args : SAMPLE) {
            showLocale(Locale.forLanguageTag(tag), args.length > 0 ? 1 : 3);
        }
        for (String tag : new String[] {"xx-DE", "de-US", "en-XY", "en-150", "en-US-u-fw-wed", "en-US-u-rg-dezzzz",
                 "en-u-ca-iso8601", "th-TH-u-ca-gregory"}) {
            Calendar calendar = Calendar.getInstance(Locale.forLanguageTag(tag));
            calendar.setTime(DATE);
            System.out.println(tag + " " + calendar);
        }
    }
}
