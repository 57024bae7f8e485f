// test: boards lm3s6965evb:sealed
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.concurrent.Callable;

/** Calls of methods and constructors: conversions, selection, exceptions and initialization. */
public class Calls {
    interface Shape {
        int sides();

        default String name() {
            return "shape of " + sides();
        }

        static Shape unit() {
            return () -> 1;
        }
    }

    abstract static class Base implements Shape {
        Base() {}

        protected String kind() {
            return "base";
        }

        String local() {
            return "base local";
        }

        private String hidden() {
            return "base hidden";
        }

        Object copy() {
            return "object";
        }
    }

    static class Square extends Base {
        final long size;

        Square() {
            this(1);
        }

        Square(long size) {
            if (size < 0) {
                throw new IllegalStateException("negative");
            }
            this.size = size;
        }

        public int sides() {
            return 4;
        }

        protected String kind() {
            return "square";
        }

        String local() {
            return "square local";
        }

        private String hidden() {
            return "square hidden";
        }

        String copy() {
            return "string";
        }
    }

    static class Lazy {
        static {
            System.out.println("Lazy is initialized");
        }

        static void touch() {}
    }

    static class Broken {
        static final int VALUE = Integer.parseInt("x");

        static void touch() {}
    }

    static class Checked {
        Checked() throws Exception {
            throw new Exception("checked");
        }
    }

    enum Colour { RED }

    static String all(boolean z, byte b, char c, short s, int i, long j, float f, double d, String t, int[] a) {
        return z + " " + b + " " + (int) c + " " + s + " " + i + " " + j + " " + f + " " + d + " " + t + " " + a.length;
    }

    static boolean echo(boolean value) { return value; }
    static byte echo(byte value) { return value; }
    static char echo(char value) { return value; }
    static short echo(short value) { return value; }
    static int echo(int value) { return value; }
    static long echo(long value) { return value; }
    static float echo(float value) { return value; }
    static double echo(double value) { return value; }
    static Number echo(Number value) { return value; }

    static synchronized int depth(int left) throws Exception {
        return left == 0 ? 0 : 1 + (Integer) Calls.class.getDeclaredMethod("depth", int.class).invoke(null, left - 1);
    }

    static void show(String label, Callable<Object> action) {
        try {
            Object result = action.call();
            System.out.println(label + ": " + result + (result == null ? "" : " " + result.getClass().getName()));
        } catch (InvocationTargetException e) {
            System.out.println(label + ": wrapped " + e.getCause());
        } catch (NullPointerException | LinkageError e) {
            System.out.println(label + ": " + e.getClass().getName());
        } catch (Exception e) {
            System.out.println(label + ": " + e);
        }
    }

    @SuppressWarnings("deprecation")
    public static void main(String[] args) throws Exception {
        Class<?>[] types = {boolean.class, byte.class, char.class, short.class, int.class, long.class, float.class,
                double.class, Number.class};
        Object[] values = {true, (byte) -2, '\uFFFE', (short) -300, -70_000, -(1L << 40) - 1, 1.5f, -2.25, "text", null};
        for (Class<?> type : types) {
            Method echo = Calls.class.getDeclaredMethod("echo", type);
            for (Object value : values) {
                show("echo " + type, () -> {
                    Object result = echo.invoke(null, value);
                    return result instanceof Character c ? "char " + (int) c : result;
                });
            }
        }
        Method all = Calls.class.getDeclaredMethod("all", boolean.class, byte.class, char.class, short.class,
                int.class, long.class, float.class, double.class, String.class, int[].class);
        show("all", () -> all.invoke("ignored", true, (byte) -1, 'x', (byte) -2, 'y', 5, 6L, 7f, null, new int[3]));
        show("too few", () -> all.invoke(null, 1));
        show("no arguments", () -> all.invoke(null, (Object[]) null));

        Square square = new Square();
        for (String name : new String[] {"kind", "local", "hidden", "copy", "missing"}) {
            show(name, () -> Base.class.getDeclaredMethod(name).invoke(square));
        }
        show("covariant", () -> Square.class.getDeclaredMethod("copy").getReturnType());
        show("interface", () -> Shape.class.getMethod("sides").invoke(square));
        show("default", () -> Square.class.getMethod("name").invoke(square));
        show("lambda", () -> Shape.class.getMethod("name").invoke(Shape.class.getMethod("unit").invoke(null)));
        show("static of interface", () -> Square.class.getMethod("unit"));
        show("wrong receiver", () -> Shape.class.getMethod("sides").invoke("text"));
        show("null receiver", () -> Shape.class.getMethod("sides").invoke(null));
        show("parameters", () -> Square.class.getMethod("sides", int.class, String[].class, null));
        show("constructor as method", () -> Square.class.getDeclaredMethod("<init>"));
        show("library", () -> String.class.getMethod("substring", int.class, int.class).invoke("reflection", 2, 6));
        show("library throws", () -> Integer.class.getMethod("parseInt", String.class).invoke(null, "x"));
        show("native", () -> Object.class.getMethod("getClass").invoke(square));
        show("override of library", () -> Object.class.getMethod("toString").invoke(42));
        show("recursion", () -> depth(20));

        Constructor<Square> sized = Square.class.getDeclaredConstructor(long.class);
        show("new", () -> sized.newInstance(7).size);
        show("new throws", () -> sized.newInstance(-1));
        show("not public", () -> Square.class.getConstructor());
        show("abstract", () -> Base.class.getDeclaredConstructor().newInstance());
        show("enum", () -> {
            Constructor<?> constructor = Colour.class.getDeclaredConstructor(String.class, int.class);
            constructor.setAccessible(true);
            return constructor.newInstance("BLUE", 1);
        });
        show("old style", () -> Square.class.newInstance().size);
        show("old style throws", () -> Checked.class.newInstance());
        show("old style interface", () -> Shape.class.newInstance());
        show("old style primitive", () -> int.class.newInstance());
        show("library new", () -> StringBuilder.class.getConstructor().newInstance().append("made").toString());

        Method touch = Lazy.class.getDeclaredMethod("touch");
        System.out.println("found touch");
        show("touch", () -> touch.invoke(null));
        show("broken", () -> Broken.class.getDeclaredMethod("touch").invoke(null));
        show("broken again", () -> Broken.class.getDeclaredMethod("touch").invoke(null));
    }
}
