/** Prints what assembled classes compute, and how each case ends. */
public final class Report {
    private Report() {}

    public static void begin(String name) {
        System.out.println("== " + name);
    }

    public static void end(Throwable thrown) {
        System.out.println("-> " + (thrown == null ? "ok" : thrown.getClass().getSimpleName()));
        System.out.println("## " + (thrown == null ? "" : String.valueOf(thrown.getMessage()).replace('\n', ' ')));
    }

    public static void print(int value) {
        System.out.println(value);
    }

    public static void print(long value) {
        System.out.println(value);
    }

    public static void print(float value) {
        print(Float.floatToIntBits(value));
    }

    public static void print(double value) {
        print(Double.doubleToLongBits(value));
    }

    public static void print(Object value) {
        System.out.println(value);
    }
}
