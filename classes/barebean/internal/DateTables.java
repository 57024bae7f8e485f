package barebean.internal;

/** Which data on dates the image has. The linker knows these, and drops the code that reads what is not there. */
public final class DateTables {
    /** The program uses dates, and a locale that is not built in. */
    public static final boolean HAS_LOCALES = Regions.has(Regions.TABLES + "dates");

    /** It may look at a zone that is not built in. */
    public static final boolean HAS_ZONES = Regions.has(Regions.TABLES + "zones");

    /** It may ask which zones there are. */
    public static final boolean HAS_ZONE_IDS = Regions.has(Regions.TABLES + "zoneids");

    private DateTables() {}
}
