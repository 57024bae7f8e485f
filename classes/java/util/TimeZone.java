package java.util;

import barebean.internal.Gregorian;
import barebean.internal.Guard;
import java.io.Serializable;

/** The zones are UTC and fixed offsets such as GMT+05:30. Any other name gives GMT. */
@SuppressWarnings("serial")
public abstract class TimeZone implements Serializable, Cloneable {
    public static final int SHORT = 0;
    public static final int LONG = 1;
    private static final int MINUTE = 60_000;

    private static TimeZone current;
    private String id;

    public TimeZone() {}

    public static TimeZone getDefault() {
        return current == null ? getTimeZone("UTC") : (TimeZone) current.clone();
    }

    public static void setDefault(TimeZone zone) {
        Guard.checkPropertyWrite("user.timezone");
        current = zone == null ? null : (TimeZone) zone.clone();
    }

    public static String[] getAvailableIDs() {
        return new String[] {"Etc/UTC", "GMT", "UTC"};
    }

    public static TimeZone getTimeZone(String id) {
        if (id.equals("UTC") || id.equals("Etc/UTC")) {
            return new SimpleTimeZone(0, id);
        }
        int minutes = id.startsWith("GMT+") || id.startsWith("GMT-") ? minutesOf(id.substring(4)) : -1;
        if (minutes < 0) {
            return new SimpleTimeZone(0, "GMT");
        }
        return new SimpleTimeZone((id.charAt(3) == '-' ? -minutes : minutes) * MINUTE,
                id.substring(0, 4) + Gregorian.pad(minutes / 60, 2) + ":" + Gregorian.pad(minutes % 60, 2));
    }

    /** Reads hours and optional minutes, or returns -1. */
    private static int minutesOf(String text) {
        boolean hasColon = text.length() > 3 && text.charAt(text.length() - 3) == ':';
        int value = 0;
        for (int i = 0; i < text.length(); i++) {
            int digit = text.charAt(i) - '0';
            if (!hasColon || i != text.length() - 3) {
                if (digit < 0 || digit > 9 || value > 999) {
                    return -1;
                }
                value = 10 * value + digit;
            }
        }
        value *= text.length() > 2 ? 1 : 100;
        return text.isEmpty() || value >= 2400 || value % 100 >= 60 ? -1 : value / 100 * 60 + value % 100;
    }

    public abstract int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis);

    public abstract int getRawOffset();

    public abstract void setRawOffset(int offset);

    public abstract boolean useDaylightTime();

    public abstract boolean inDaylightTime(Date date);

    public int getOffset(long time) {
        return getRawOffset() + (inDaylightTime(new Date(time)) ? getDSTSavings() : 0);
    }

    public int getDSTSavings() {
        return useDaylightTime() ? 60 * MINUTE : 0;
    }

    public boolean observesDaylightTime() {
        return useDaylightTime();
    }

    public boolean hasSameRules(TimeZone other) {
        return other != null && getRawOffset() == other.getRawOffset() && useDaylightTime() == other.useDaylightTime();
    }

    public String getID() {
        return id;
    }

    public void setID(String value) {
        id = Objects.requireNonNull(value);
    }

    public final String getDisplayName() {
        return getDisplayName(false, LONG);
    }

    public final String getDisplayName(boolean daylight, int style) {
        return getDisplayName(daylight, style, Locale.getDefault());
    }

    public String getDisplayName(boolean daylight, int style, Locale locale) {
        if (getID().endsWith("UTC")) {
            return style == LONG ? "Coordinated Universal Time" : "UTC";
        }
        if (getID().equals("GMT")) {
            return style == LONG ? "Greenwich Mean Time" : "GMT";
        }
        return "GMT" + Gregorian.offset(getRawOffset() + (daylight ? getDSTSavings() : 0), ":");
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
