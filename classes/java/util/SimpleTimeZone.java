package java.util;

/** A fixed offset, with no rules for daylight saving. */
@SuppressWarnings("serial")
public class SimpleTimeZone extends TimeZone {
    private int offset;

    public SimpleTimeZone(int offset, String id) {
        this.offset = offset;
        setID(id);
    }

    @Override
    public int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis) {
        return offset;
    }

    @Override
    public int getRawOffset() {
        return offset;
    }

    @Override
    public void setRawOffset(int value) {
        offset = value;
    }

    @Override
    public boolean useDaylightTime() {
        return false;
    }

    @Override
    public boolean inDaylightTime(Date date) {
        return false;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SimpleTimeZone zone && getID().equals(zone.getID()) && offset == zone.offset;
    }

    @Override
    public int hashCode() {
        return offset;
    }
}
