import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** Causes, suppression and traces, and the rest of java.lang's small classes. */
public class Throwables {
    enum Colour { RED, GREEN { } }

    static class Quiet extends Exception {
        Quiet() {
            super("quiet", null, false, false);
        }
    }

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException | Error e) {
            System.out.println(e);
        }
    }

    static void fail(int depth) throws Exception {
        AutoCloseable resource = () -> {
            throw new IllegalStateException("close");
        };
        try (resource) {
            if (depth == 0) {
                throw new ArithmeticException();
            }
            fail(depth - 1);
        } catch (ArithmeticException e) {
            throw new Exception(e);
        }
    }

    static void traces() {
        try {
            fail(1);
        } catch (Exception e) {
            e.printStackTrace(System.out);
            StackTraceElement top = e.getStackTrace()[0];
            System.out.println(top.getClassName() + top.getMethodName() + top.getFileName() + top.getLineNumber());
        }
        Exception first = new Exception("first");
        first.initCause(new Error("second", first));
        first.setStackTrace(new StackTraceElement[] {new StackTraceElement("A", "b", null, -1),
            new StackTraceElement("A", "c", "A.java", -2)});
        StringWriter text = new StringWriter();
        first.printStackTrace(new PrintWriter(text));
        System.out.print(text);
        attempt(() -> first.initCause(null));
        attempt(() -> first.addSuppressed(first));
        attempt(() -> first.addSuppressed(null));
        Quiet quiet = new Quiet();
        quiet.addSuppressed(first);
        System.out.println(quiet.getSuppressed().length + " " + quiet.fillInStackTrace().getStackTrace().length);
    }

    public static void main(String[] args) {
        traces();
        System.out.println(new AssertionError(1.5) + " " + new AssertionError(new Quiet()).getCause() + " "
                + new IndexOutOfBoundsException(7) + " " + new ExceptionInInitializerError(new Quiet()).getException());
        System.out.println(Colour.GREEN.getDeclaringClass() + " " + Colour.RED.compareTo(Colour.GREEN));
        attempt(() -> Colour.valueOf("BLUE"));
        int[] numbers = {1, 2, 3, 4};
        System.arraycopy(numbers, 0, numbers, 1, 3);
        System.out.println(Arrays.toString(numbers));
        attempt(() -> System.arraycopy(numbers, 2, numbers, 0, 3));
        attempt(() -> System.arraycopy(numbers, 0, new long[4], 0, 1));
        attempt(() -> System.getProperty(""));
        System.out.println(System.setProperty("level", "0x10") + " " + Integer.getInteger("level") + " "
                + System.clearProperty("level") + " " + Boolean.getBoolean("level"));
    }
}
