package java.util.logging;

import java.lang.ref.WeakReference;

/** The levels that a program has made, for Level.parse. None of them keeps a plug-in's loader alive. */
final class KnownLevel extends WeakReference<Level> {
    private static KnownLevel newest;

    /** The level again, if its class is never unloaded, so that it is known for the whole run. */
    private final Level kept;
    private KnownLevel older;

    private KnownLevel(Level level, boolean isKept) {
        super(level);
        kept = isKept ? level : null;
        older = newest;
    }

    static synchronized void add(Level level, boolean isKept) {
        newest = new KnownLevel(level, isKept);
    }

    /** The oldest that matches, or null. */
    static synchronized Level find(String name, int value) {
        Level found = null;
        for (KnownLevel each = newest; each != null; each = each.older) {
            Level level = each.kept != null ? each.kept : each.get();
            found = level != null && level.matches(name, value) ? level : found;
        }
        return found;
    }
}
