package java.lang;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;

public interface CharSequence {
    int length();

    char charAt(int index);

    CharSequence subSequence(int start, int end);

    String toString();

    default boolean isEmpty() {
        return length() == 0;
    }

    default void getChars(int start, int end, char[] target, int targetStart) {
        Objects.checkFromToIndex(start, end, length());
        Objects.checkFromIndexSize(targetStart, end - start, target.length);
        while (start < end) {
            target[targetStart++] = charAt(start++);
        }
    }

    default IntStream chars() {
        return IntStream.range(0, length()).map(this::charAt);
    }

    default IntStream codePoints() {
        int[] codePoints = new int[Character.codePointCount(this, 0, length())];
        for (int i = 0, index = 0; i < codePoints.length; i++) {
            codePoints[i] = Character.codePointAt(this, index);
            index += Character.charCount(codePoints[i]);
        }
        return Arrays.stream(codePoints);
    }

    static int compare(CharSequence left, CharSequence right) {
        int shared = Math.min(left.length(), right.length());
        for (int i = 0; i < shared; i++) {
            int difference = left.charAt(i) - right.charAt(i);
            if (difference != 0) {
                return difference;
            }
        }
        return left.length() - right.length();
    }
}
