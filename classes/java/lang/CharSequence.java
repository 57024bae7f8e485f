package java.lang;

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
        return CharStreams.chars(this);
    }

    default IntStream codePoints() {
        return CharStreams.codePoints(this);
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
