package barebean.internal;

import java.util.Locale;

/** What the command found out about a program's locales and zones. */
public final class Regions {
    /** The names of the archive's {@link RegionTable}s start with this. */
    public static final String TABLES = "/region1/";

    public static final boolean HAS_TABLES = has(TABLES);

    /** The program has a locale that is not built in, or can make one. */
    public static final boolean HAS_LOCALES = has(TABLES + "tags");

    /** It has a language with rules of its own for upper and lower case. */
    public static final boolean HAS_MARKS = has(TABLES + "marks");

    /** The launch settings have -Duser.language, or another part of the default locale. */
    public static final boolean HAS_DEFAULT_LOCALE = has(TABLES + "default-locale");

    /** They have -Duser.timezone, or the program names that property. */
    public static final boolean HAS_DEFAULT_ZONE = has(TABLES + "default-zone");

    /** Set by Locale.setDefault. */
    public static boolean isDefaultLocaleSet;

    /** Set when a locale is made that is none of Locale's constants. Only such a one can have extensions. */
    public static boolean isLocaleMade;

    private Regions() {}

    /** The default locale for formats, or null for the English that nobody has changed. */
    public static Locale formatLocale() {
        return HAS_DEFAULT_LOCALE || isDefaultLocaleSet ? Locale.getDefault(Locale.Category.FORMAT) : null;
    }

    /**
     * Whether some table's name starts so. A static final field that is set to this for a literal is a constant to
     * the linker, so code that it guards costs nothing in an image without the table.
     */
    public static native boolean has(String prefix);
}
