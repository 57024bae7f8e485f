import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.concurrent.Callable;

/** Reading and writing fields of every type, and what may never be written. */
public class Fields {
    static class Values {
        boolean z = true;
        byte b = -2;
        char c = 'c';
        short s = -300;
        int i = -70_000;
        long j = Long.MIN_VALUE + 5;
        float f = 1.5f;
        double d = -2.25;
        Number n = 7;
        byte neighbour = 9;
    }

    static class Statics {
        static {
            System.out.println("Statics is initialized");
        }

        static boolean z;
        static byte b = -2;
        static char c = 'c';
        static short s = -300;
        static long j = 1L << 40;
        static double d = 0.5;
        static Number neverWritten;

        static String all() {
            return z + " " + b + " " + c + " " + s + " " + j + " " + d + " " + neverWritten;
        }
    }

    interface Limits {
        int MOST = 10;
        String TEXT = "constant";
    }

    static class Finals implements Limits {
        private static final int[] TABLE = {1, 2, 3};
        static final long WIDE = 1L << 50;
        public int inherited = 1;
        final int number = Integer.parseInt("4");

        static int second() {
            return TABLE[1];
        }
    }

    static class Child extends Finals implements Limits {
        public volatile transient String own;
    }

    record Point(int x) {}

    static void show(String label, Callable<Object> action) {
        try {
            System.out.println(label + ": " + action.call());
        } catch (NullPointerException e) {
            System.out.println(label + ": null pointer");
        } catch (Exception e) {
            System.out.println(label + ": " + e);
        }
    }

    static void set(Field field, Object target, Object value) {
        show(field.getName() + " = " + value, () -> {
            field.set(target, value);
            return field.get(target);
        });
    }

    static Field opened(Class<?> type, String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    public static void main(String[] args) throws Exception {
        Values values = new Values();
        Object[] samples = {false, (byte) -3, 'x', (short) -4, 5, 6L, 7.5f, 8.5, "text", null};
        for (Field field : Values.class.getDeclaredFields()) {
            show(field.toString(), () -> field.get(values) + " " + field.getType());
            show("as boolean", () -> field.getBoolean(values));
            show("as char", () -> field.getChar(values));
            show("as short", () -> field.getShort(values));
            show("as long", () -> field.getLong(values));
            show("as double", () -> field.getDouble(values));
            for (Object sample : samples) {
                set(field, values, sample);
            }
            show("setInt", () -> {
                field.setInt(values, 11);
                return field.get(values);
            });
        }
        System.out.println(values.z + " " + values.b + " " + values.c + " " + values.s + " " + values.i + " "
                + values.j + " " + values.f + " " + values.d + " " + values.n + " " + values.neighbour);
        show("wrong target", () -> Values.class.getDeclaredField("i").get("text"));
        show("null target", () -> Values.class.getDeclaredField("i").get(null));

        Field[] statics = Statics.class.getDeclaredFields();
        System.out.println("listed " + statics.length);
        Object[] written = {true, (byte) -7, 'y', (byte) -8, -9, 10L, 11};
        for (int i = 0; i < statics.length; i++) {
            System.out.println(statics[i].get(null));
            set(statics[i], "ignored", written[i]);
        }
        System.out.println(Statics.all());

        Finals finals = new Finals();
        set(Finals.class.getDeclaredField("number"), finals, 5);
        set(opened(Finals.class, "number"), finals, 6);
        set(opened(Finals.class, "WIDE"), null, 1L);
        set(opened(Limits.class, "TEXT"), null, "other");
        set(opened(Finals.class, "TABLE"), null, null);
        set(opened(Point.class, "x"), new Point(1), 2);
        set(Integer.class.getField("MAX_VALUE"), null, 1);
        set(System.class.getField("out"), null, null);
        ((int[]) opened(Finals.class, "TABLE").get(null))[1] = 20;
        System.out.println(finals.number + " " + Finals.second() + " " + opened(Finals.class, "WIDE").get(null) + " "
                + Child.class.getField("TEXT").get(null) + " " + Long.class.getField("MIN_VALUE").getLong(null));

        System.out.println(Arrays.toString(Child.class.getFields()));
        show("not public", () -> Child.class.getField("number"));
        show("not declared", () -> Child.class.getDeclaredField("inherited"));
        show("of an array", () -> int[].class.getField("length"));
        Field one = Child.class.getField("inherited");
        Field other = Finals.class.getField("inherited");
        System.out.println(one.equals(other) + " " + (one == other) + " " + one.hashCode() + " "
                + (one.getName() == "inherited"));
    }
}
