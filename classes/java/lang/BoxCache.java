package java.lang;

/**
 * The boxes that must keep their identity, made when first asked for. A key is a kind plus a value from -128
 * to 127. The table grows by rows, so a program pays only for the ranges that it boxes.
 */
final class BoxCache {
    static final int INTEGER = 128;
    static final int LONG = INTEGER + 256;
    static final int SHORT = LONG + 256;
    static final int BYTE = SHORT + 256;

    /** Characters are never negative, so this kind needs half the keys. */
    static final int CHARACTER = BYTE + 128;
    private static final int KEYS = CHARACTER + 128;
    private static final int ROW_SHIFT = 5;
    private static final int ROW_LENGTH = 1 << ROW_SHIFT;
    private static Object[][] rows;

    private BoxCache() {}

    static Object find(int key) {
        Object[][] table = rows;
        if (table == null) {
            return null;
        }
        Object[] row = table[key >> ROW_SHIFT];
        return row == null ? null : row[key & ROW_LENGTH - 1];
    }

    /** Returns the box that the key now has, which is another if some thread came first. */
    static synchronized Object add(int key, Object box) {
        if (rows == null) {
            rows = new Object[KEYS / ROW_LENGTH][];
        }
        Object[] row = rows[key >> ROW_SHIFT];
        if (row == null) {
            row = new Object[ROW_LENGTH];
            rows[key >> ROW_SHIFT] = row;
        }
        int column = key & ROW_LENGTH - 1;
        if (row[column] == null) {
            row[column] = box;
        }
        return row[column];
    }
}
