package java.lang;

import java.io.ByteArrayOutputStream;
import java.io.IOError;
import java.io.IOException;

/** Line-oriented console access, from Java 25. */
public final class IO {
    private static boolean afterCarriageReturn;

    private IO() {}

    public static void print(Object value) {
        System.out.print(value);
        System.out.flush();
    }

    public static void println(Object value) {
        System.out.println(value);
    }

    public static void println() {
        System.out.println();
    }

    public static String readln(String prompt) {
        print(prompt);
        return readln();
    }

    public static synchronized String readln() {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            int next = System.in.read();
            if (afterCarriageReturn && next == '\n') {
                next = System.in.read();
            }
            for (; next >= 0 && next != '\n' && next != '\r'; next = System.in.read()) {
                line.write(next);
            }
            afterCarriageReturn = next == '\r';
            return next < 0 && line.size() == 0 ? null : line.toString();
        } catch (IOException failure) {
            throw new IOError(failure);
        }
    }
}
