package java.util.logging;

import java.io.Serializable;
import java.util.Objects;

@SuppressWarnings("serial")
public class Level implements Serializable {
    public static final Level OFF = new Level("OFF", Integer.MAX_VALUE);
    public static final Level SEVERE = new Level("SEVERE", 1000);
    public static final Level WARNING = new Level("WARNING", 900);
    public static final Level INFO = new Level("INFO", 800);
    public static final Level CONFIG = new Level("CONFIG", 700);
    public static final Level FINE = new Level("FINE", 500);
    public static final Level FINER = new Level("FINER", 400);
    public static final Level FINEST = new Level("FINEST", 300);
    public static final Level ALL = new Level("ALL", Integer.MIN_VALUE);

    private final String name;
    private final int value;

    protected Level(String name, int value) {
        this.name = Objects.requireNonNull(name);
        this.value = value;
    }

    public static Level parse(String name) {
        for (Level level : new Level[] {OFF, SEVERE, WARNING, INFO, CONFIG, FINE, FINER, FINEST, ALL}) {
            if (name.equals(level.name) || name.equals(Integer.toString(level.value))) {
                return level;
            }
        }
        try {
            return new Level(name, Integer.parseInt(name));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("Bad level \"" + name + "\"");
        }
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
