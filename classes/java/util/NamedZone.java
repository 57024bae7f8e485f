package java.util;

import barebean.internal.Gregorian;
import barebean.internal.RegionTable;
import barebean.internal.ZoneHistory;
import barebean.internal.ZoneIds;

/** What TimeZone.getTimeZone gives: a fixed offset, or a zone with its history in flash. */
@SuppressWarnings("serial")
final class NamedZone extends TimeZone {
    /** Before 1900 a TimeZone has the offset of today, where java.time has local mean time. */
    private static final long FIRST_TIME = -2208988800000L;
    private static final int GREATEST_OFFSET = 16 * GregorianCalendar.HOUR_MILLIS;

    /** Null for a fixed offset. */
    private final ZoneHistory history;

    /** The daylight saving that goes on when the history ends, or null. */
    private SimpleTimeZone lastRule;
    private int rawOffset;

    NamedZone(String id, int offset) {
        setID(id);
        history = null;
        rawOffset = offset;
    }

    private NamedZone(String id, ZoneHistory history) {
        setID(id);
        this.history = history;
        rawOffset = history.rawOffset();
        if (history.savings() != 0) {
            lastRule = new SimpleTimeZone(rawOffset, id, ruleOf(history, 0), ruleOf(history, 1), history.savings());
        }
    }

    private static DaylightRule ruleOf(ZoneHistory history, int which) {
        int[] values = history.lastRule(which);
        return new DaylightRule(which == 0, values[0], values[1], values[2], values[3], values[4]);
    }

    static TimeZone find(String id) {
        if (ZoneIds.isBuiltIn(id)) {
            return new NamedZone(id, 0);
        }
        ZoneHistory history = ZoneHistory.find(id);
        if (history instanceof ZoneHistory) {
            return new NamedZone(id, history);
        }
        if (ZoneIds.mayBeReal(id)) {
            throw RegionTable.leftOut("zone", id);
        }
        return new NamedZone("GMT", 0);
    }

    private int offset(long time, boolean standard) {
        if (history == null) {
            return rawOffset;
        }
        // A raw offset that the program changed moves the whole history.
        int shift = rawOffset - history.rawOffset();
        time -= shift;
        long second = Math.floorDiv(time, 1000);
        if (time < FIRST_TIME) {
            return rawOffset;
        }
        if (second < history.end()) {
            return history.offsetAt(second, standard) + shift;
        }
        if (lastRule == null) {
            return history.offsetAfterEnd(standard) + shift;
        }
        return standard ? rawOffset : lastRule.getOffset(time) + shift;
    }

    @Override
    public int getOffset(long time) {
        return offset(time, false);
    }

    @Override
    int standardOffset(long time) {
        return offset(time, true);
    }

    /** A time that was skipped is read by the earlier offset, and one that came twice by the later. */
    @Override
    long instantNear(long wall, int ignored) {
        return wall - getOffset(wall + GREATEST_OFFSET);
    }

    @Override
    public int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis) {
        long signed = era == GregorianCalendar.BC ? 1L - year : year;
        if (era >>> 1 != 0 || month < 0 || month > Calendar.DECEMBER || day < 1
                || day > Cutover.firstDay(signed, month + 1, false) - Cutover.firstDay(signed, month, false)
                || dayOfWeek < Calendar.SUNDAY || dayOfWeek > Calendar.SATURDAY || millis < 0
                || millis >= Cutover.DAY_MILLIS) {
            throw new IllegalArgumentException();
        }
        return getOffset(Gregorian.epochDay(signed, month + 1, day) * Cutover.DAY_MILLIS + millis - rawOffset);
    }

    @Override
    public int getRawOffset() {
        return rawOffset;
    }

    @Override
    public void setRawOffset(int offset) {
        rawOffset = offset;
    }

    @Override
    public int getDSTSavings() {
        return history == null ? 0 : history.savings();
    }

    @Override
    public boolean useDaylightTime() {
        return lastRule != null;
    }

    @Override
    public boolean observesDaylightTime() {
        return history != null && history.observesDaylight();
    }

    @Override
    public boolean inDaylightTime(Date date) {
        return getOffset(date.getTime()) != standardOffset(date.getTime());
    }

    private int checksum() {
        return history == null ? 0 : history.checksum();
    }

    @Override
    public boolean hasSameRules(TimeZone other) {
        return other != null && rawOffset == other.getRawOffset()
                && (other instanceof NamedZone that ? checksum() == that.checksum()
                                                    : checksum() == 0 && !other.useDaylightTime());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof NamedZone that && getID().equals(that.getID()) && hasSameRules(that);
    }

    @Override
    public int hashCode() {
        return rawOffset ^ checksum();
    }

    /** OpenJDK's text, with the name of its class. */
    @Override
    public String toString() {
        return "sun.util.calendar.ZoneInfo[id=\"" + getID() + "\",offset=" + rawOffset + ",dstSavings="
                + getDSTSavings() + ",useDaylight=" + useDaylightTime() + ",transitions="
                + (history == null ? 0 : history.transitionsShown()) + ",lastRule=" + lastRule + "]";
    }
}
