package java.lang;

import java.util.Arrays;
import java.util.stream.IntStream;

/** These are apart because even the smallest firmware holds CharSequence, and the interface of any lambda in it. */
final class CharStreams {
    private CharStreams() {}

    static IntStream chars(CharSequence text) {
        return IntStream.range(0, text.length()).map(text::charAt);
    }

    static IntStream codePoints(CharSequence text) {
        int[] codePoints = new int[Character.codePointCount(text, 0, text.length())];
        for (int i = 0, index = 0; i < codePoints.length; i++) {
            codePoints[i] = Character.codePointAt(text, index);
            index += Character.charCount(codePoints[i]);
        }
        return Arrays.stream(codePoints);
    }
}
