import java.util.List;
import java.util.Locale;

/** One kind of regional data. The class NameTopic describes the topic "name". */
interface Topic {
    /**
     * An image gets the topic if one of these patterns for fnmatch matches a fact about its program.
     * linker/archive/region_facts.h lists the facts.
     */
    List<String> users();

    /** Whether the class library has the values of und, en and en-US, which then need no tables. */
    default boolean isBuiltIn() {
        return false;
    }

    /** Fills the table that belongs to no locale. */
    default void describe(Table table) {}

    /** Fills a locale's table, in full. */
    default void describe(Locale locale, Table table) {}
}
