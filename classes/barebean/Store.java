package barebean;

import barebean.internal.Guard;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/**
 * Settings in flash, which outlast resets, power cuts and new applications. A change is complete when its
 * method returns; a power cut before that leaves the old value or the new one. The CPU stalls meanwhile.
 *
 * <p>A key has from 1 to 255 bytes in UTF-8. A value is bytes: a string is stored in UTF-8, and a number as
 * its decimal digits. Every method throws a {@link HardwareException} if the flash fails.
 */
public final class Store {
    // StoreStatus of vm/runtime/store/store.h.
    private static final int OK = 0;
    private static final int UNSUPPORTED = 1;
    private static final int TOO_NEW = 2;
    private static final int FULL = 3;
    private static final int INDEX_FULL = 5;

    private static final int LONGEST_KEY = 255;

    /** Guards the index, and keeps the entries in place. It is private, so that no other code can hold it. */
    private static final Object LOCK = new Object();

    /** The StoreIndex, which doubles when the natives find it full. */
    private static char[] index = new char[8];

    private Store() {
    }

    /**
     * Reads a value.
     *
     * @param key its key
     * @return a copy of the value, or null if the key has none
     */
    public static byte[] get(String key) {
        byte[] encoded = encode(key);
        Guard.check("storage", key);
        synchronized (LOCK) {
            open();
            return read(index, encoded);
        }
    }

    /**
     * Reads a value as text.
     *
     * @param key its key
     * @param fallback what to return if the key has no value
     * @return the value, or the fallback
     */
    public static String getString(String key, String fallback) {
        byte[] value = get(key);
        return value == null ? fallback : new String(value, StandardCharsets.UTF_8);
    }

    /**
     * Reads a value as a number.
     *
     * @param key its key
     * @param fallback what to return if the key has no value
     * @return the value, or the fallback
     * @throws NumberFormatException if the value is not an int
     */
    public static int getInt(String key, int fallback) {
        String value = getString(key, null);
        return value == null ? fallback : Integer.parseInt(value);
    }

    /**
     * Sets a value. Setting the one that the key already has does not wear the flash.
     *
     * @param key its key
     * @param value the value
     * @throws HardwareException with the reason {@code FULL} if it does not fit; the old value then stays
     */
    public static void put(String key, byte[] value) {
        change(key, Objects.requireNonNull(value));
    }

    /**
     * Sets a value to a text.
     *
     * @param key its key
     * @param value the text
     */
    public static void putString(String key, String value) {
        change(key, value.getBytes(StandardCharsets.UTF_8));
    }

    /**
     * Sets a value to a number.
     *
     * @param key its key
     * @param value the number
     */
    public static void putInt(String key, int value) {
        putString(key, Integer.toString(value));
    }

    /**
     * Removes a key's value, if it has one.
     *
     * @param key the key
     */
    public static void remove(String key) {
        change(key, null);
    }

    /** Removes every value, in one step. */
    public static void clear() {
        Guard.check("storage", "*");
        synchronized (LOCK) {
            check(erase(index));
        }
    }

    /** {@return the keys that have values, from the least recently changed to the most} */
    public static String[] keys() {
        Guard.check("storage", "*");
        synchronized (LOCK) {
            open();
            String[] keys = new String[count()];
            int[] cursor = {0};
            for (int i = 0; i < keys.length; i++) {
                keys[i] = new String(nextKey(index, cursor), StandardCharsets.UTF_8);
            }
            return keys;
        }
    }

    /**
     * Tells how much room is left. An entry takes 8 bytes, and its key and its value, each rounded up to a
     * multiple of 4.
     *
     * @return the bytes that more entries can take
     */
    public static int freeBytes() {
        Guard.check("storage", "*");
        synchronized (LOCK) {
            open();
            return room();
        }
    }

    private static void change(String key, byte[] value) {
        byte[] encoded = encode(key);
        Guard.check("storage", key);
        synchronized (LOCK) {
            while (needsAnotherTry(write(index, encoded, value))) {
                continue;
            }
        }
    }

    private static byte[] encode(String key) {
        byte[] bytes = key.getBytes(StandardCharsets.UTF_8);
        if (bytes.length == 0 || bytes.length > LONGEST_KEY) {
            throw new IllegalArgumentException("a key must have from 1 to 255 bytes, not " + bytes.length);
        }
        return bytes;
    }

    private static void open() {
        while (needsAnotherTry(status(index))) {
            continue;
        }
    }

    private static boolean needsAnotherTry(int status) {
        if (status != INDEX_FULL) {
            check(status);
            return false;
        }
        index = new char[2 * index.length];
        return true;
    }

    private static void check(int status) {
        switch (status) {
            case OK:
                return;
            case UNSUPPORTED:
                throw Hal.lacking("flash for a store");
            case TOO_NEW:
                throw new HardwareException(HardwareException.Reason.UNSUPPORTED,
                        "newer firmware wrote the store; use that, or Store.clear()");
            case FULL:
                throw new HardwareException(HardwareException.Reason.FULL,
                        "the entry does not fit in the store, which has " + room() + " bytes free");
            default:
                throw new HardwareException(HardwareException.Reason.BUS_ERROR, "the flash did not take the "
                        + "data; it is worn out or protected, or the emulator cannot program it");
        }
    }

    private static native int status(char[] index);

    private static native byte[] read(char[] index, byte[] key);

    private static native int count();

    private static native byte[] nextKey(char[] index, int[] cursor);

    private static native int room();

    private static native int write(char[] index, byte[] key, byte[] value);

    private static native int erase(char[] index);
}
