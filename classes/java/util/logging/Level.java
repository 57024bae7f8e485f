package java.util.logging;

import java.io.Serializable;
import java.util.Objects;

@SuppressWarnings("serial")
public class Level implements Serializable {
    private static final String BUNDLE = "sun.util.logging.resources.logging";

    public static final Level OFF = new Level(Integer.MAX_VALUE, "OFF", BUNDLE);
    public static final Level SEVERE = new Level(1000, "SEVERE", BUNDLE);
    public static final Level WARNING = new Level(900, "WARNING", BUNDLE);
    public static final Level INFO = new Level(800, "INFO", BUNDLE);
    public static final Level CONFIG = new Level(700, "CONFIG", BUNDLE);
    public static final Level FINE = new Level(500, "FINE", BUNDLE);
    public static final Level FINER = new Level(400, "FINER", BUNDLE);
    public static final Level FINEST = new Level(300, "FINEST", BUNDLE);
    public static final Level ALL = new Level(Integer.MIN_VALUE, "ALL", BUNDLE);

    private final String name;
    private final int value;
    private final String bundleName;

    protected Level(String name, int value) {
        this(value, Objects.requireNonNull(name), null);
        KnownLevel.add(this, getClass().getClassLoader() == ClassLoader.getSystemClassLoader());
    }

    private Level(int value, String name, String bundleName) {
        this.name = name;
        this.value = value;
        this.bundleName = bundleName;
    }

    public static synchronized Level parse(String name) {
        Level found = find(Objects.requireNonNull(name), 0);
        if (found != null) {
            return found;
        }
        try {
            int value = Integer.parseInt(name);
            found = find(null, value);
            if (found == null) {
                found = new Level(value, name, null);
                KnownLevel.add(found, true);
            }
            return found;
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("Bad level \"" + name + "\"");
        }
    }

    /** The oldest level with the name or, if that is null, with the value. Null if there is none. */
    private static Level find(String name, int value) {
        for (Level level : new Level[] {OFF, SEVERE, WARNING, INFO, CONFIG, FINE, FINER, FINEST, ALL}) {
            if (level.matches(name, value)) {
                return level;
            }
        }
        return KnownLevel.find(name, value);
    }

    final boolean matches(String wantedName, int wantedValue) {
        return wantedName != null ? wantedName.equals(name) : wantedValue == value;
    }

    public String getResourceBundleName() {
        return bundleName;
    }

    public String getName() {
        return name;
    }

    public String getLocalizedName() {
        return name;
    }

    public final int intValue() {
        return value;
    }

    @Override
    public final String toString() {
        return name;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Level level && value == level.value;
    }

    @Override
    public int hashCode() {
        return value;
    }

    final boolean admits(Level message) {
        return message.value >= value && value != Integer.MAX_VALUE;
    }
}
