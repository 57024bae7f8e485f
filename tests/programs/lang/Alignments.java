// test: skip stress
// test: boards microbit:sealed
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** What works a word at a time, at every length and offset. Each line is a hash of one method's results. */
public class Alignments {
    static int hash;

    static void add(int value) {
        hash = hash * 31 + value;
    }

    static void add(boolean value) {
        add(value ? 1 : 2);
    }

    static void add(String text) {
        add(text.length());
        add(text.hashCode());
    }

    static void flush(String name) {
        System.out.println(name + " " + hash);
        hash = 0;
    }

    static String with(String text, int index, char unit) {
        char[] units = text.toCharArray();
        units[index] = unit;
        return new String(units);
    }

    static void searches() {
        for (int length = 1; length <= 9; length++) {
            // Neighbours that differ by one, or in the top bit, are where a search by words goes wrong.
            for (String filler : new String[] {"\1", "\u0080", "\u00ff", "\u20ac"}) {
                for (int at = 0; at < length; at++) {
                    String text = with(filler.repeat(length), at, '\0');
                    for (int from = -1; from <= length; from++) {
                        add(text.indexOf(0, from));
                        add(text.indexOf(filler.charAt(0), from));
                        add(text.indexOf(0x100, from));
                        add(text.lastIndexOf(0, from));
                        add(text.indexOf("\0" + filler, from));
                        add(text.startsWith(filler + "\0", from));
                    }
                    for (int limit = -1; limit <= 3; limit++) {
                        add(Arrays.hashCode(text.split(filler, limit)));
                    }
                }
            }
        }
        StringBuilder shortened = new StringBuilder("abcdefgh");
        shortened.setLength(5);
        add(shortened.indexOf("f"));
        flush("searches");
    }

    static void comparisons() {
        for (int length = 1; length <= 9; length++) {
            String text = "azAZ@[`{m".substring(0, length);
            add(text.equals(new String(text.toCharArray())));
            for (int at = 0; at < length; at++) {
                for (char unit : new char[] {(char) (text.charAt(at) ^ 0x20), '\0', '\u007f', '\u00e9', '\u212a'}) {
                    String other = with(text, at, unit);
                    add(text.equals(other));
                    add(text.compareTo(other));
                    add(other.compareTo(text.substring(0, at)));
                    add(text.compareToIgnoreCase(other));
                    add(other.toUpperCase());
                    add(other.toLowerCase());
                    add(other.toLowerCase() == other);
                    add(other.trim());
                    add(new StringBuilder(at).append(unit).append(other).append('x').append(text).toString());
                }
            }
        }
        flush("comparisons");
    }

    static void numbers() {
        for (long power = 1; power < 1L << 33; power = power * 10 / 4 + 1) {
            for (long near = power - 11; near <= power; near++) {
                add(Integer.toString((int) near));
                add(Long.toString(-near));
            }
        }
        for (String text : ("0 -0 +7 - -- 1- 2147483647 2147483648 -2147483647 -2147483648 -2147483649 4294967296 "
                + "4294967297 000000000012 7fffffff 80000000 100000001 fF g @ ` / : \u0661 \u00e1").split(" ")) {
            for (int radix : new int[] {1, 2, 10, 16, 17}) {
                try {
                    add(radix == 10 ? Integer.parseInt(text) : Integer.parseInt(text, radix));
                } catch (NumberFormatException refused) {
                    add(refused.getMessage());
                }
            }
        }
        flush("numbers");
    }

    static void arrays() {
        byte[] original = new byte[80];
        for (int i = 0; i < original.length; i++) {
            original[i] = (byte) (i + 1);
        }
        for (int length : new int[] {0, 1, 2, 3, 4, 5, 8, 19, 47, 48, 51, 64, 70}) {
            for (int from = 0; from <= 4; from++) {
                for (int to = 0; to <= 4; to++) {
                    byte[] bytes = original.clone();
                    System.arraycopy(bytes, from, bytes, to, length);
                    add(Arrays.hashCode(bytes));
                    bytes[to + length * 3 / 4] ^= 0x80;
                    add(Arrays.mismatch(original, from, from + length, bytes, to, to + length));
                    add(new String(bytes, from, length / 4, StandardCharsets.UTF_8));
                }
                byte[] bytes = Arrays.copyOf(original, length + 6);
                Arrays.fill(bytes, from, from + length, (byte) -3);
                add(Arrays.hashCode(bytes));
                short[] shorts = new short[length + 6];
                Arrays.fill(shorts, from, from + length, (short) -300);
                add(Arrays.hashCode(Arrays.copyOf(shorts, length + 9)));
            }
            int[] ints = new int[length + 2];
            for (int i = 0; i < ints.length; i++) {
                ints[i] = i * 0x61c88647 & 0xe0000001;
            }
            Arrays.sort(ints, 1, length + 1);
            add(Arrays.hashCode(ints));
        }
        float[] nans = {1, Float.NaN, 2}, others = {1, Float.intBitsToFloat(0x7fc00100), -2};
        add(Arrays.mismatch(nans, others));
        add(Arrays.mismatch(new long[] {1, 2}, new long[] {1, 2 + (1L << 56)}));
        flush("arrays");
    }

    public static void main(String[] args) {
        searches();
        comparisons();
        numbers();
        arrays();
    }
}
