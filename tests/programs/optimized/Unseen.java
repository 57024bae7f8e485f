import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;

/** Reflection, proxies, threads and the VM itself each supply values that no instruction of the program shows. */
public class Unseen {
    public interface Shape {
        int sides();
    }

    public static class Triangle implements Shape {
        @Override
        public int sides() {
            return 3;
        }

        public int plus(Shape other) {
            return other == null ? -1 : other.sides();
        }
    }

    public static class Square extends Triangle {
        @Override
        public int sides() {
            return 4;
        }

        @Override
        public int plus(Shape other) {
            return other == null ? -2 : 10 * other.sides();
        }
    }

    public static class Target {
        public static Shape shared = new Triangle();
        public static final Shape[] TABLE = {new Triangle()};
        private final int width;
        private final Shape shape = new Triangle();

        public Target(int width) {
            this.width = width;
        }

        public static Shape[] hidden() {
            return Hidden.TABLE;
        }

        public static int twice(int value) {
            return 2 * value;
        }
    }

    static class Hidden {
        static final Shape[] TABLE = {new Triangle()};
    }

    static class Slow {
        static final int[] TABLE;

        static {
            started = true;
            for (int i = 0; i < 20; i++) {
                Thread.yield();
            }
            TABLE = new int[] {7};
        }

        static int read() {
            return TABLE[0];
        }
    }

    static volatile boolean started;
    static volatile Shape handed;

    static void reflection() throws ReflectiveOperationException {
        Target target = new Target(8);
        Field width = Target.class.getDeclaredField("width"), shape = Target.class.getDeclaredField("shape");
        width.setAccessible(true);
        shape.setAccessible(true);
        int sum = 0;
        for (int i = 0; i < 3; i++) {
            sum = sum * 100 + target.width + target.shape.sides();
            width.setInt(target, i);
            shape.set(target, new Square());
        }
        Target.class.getField("shared").set(null, new Square());
        Array.set(Target.class.getField("TABLE").get(null), 0, new Square());
        ((Shape[]) Target.class.getMethod("hidden").invoke(null))[0] = new Square();
        System.out.println(sum + " " + Target.shared.sides() + " " + Target.TABLE[0].sides() + " " + Hidden.TABLE[0].sides());
        System.out.println(Target.twice(2) + " " + Target.class.getMethod("twice", int.class).invoke(null, 21) + " "
                + Target.class.getConstructor(int.class).newInstance(5).width);
        Triangle square = new Square();
        System.out.println(square.plus(new Triangle()) + " "
                + Triangle.class.getMethod("plus", Shape.class).invoke(square, square) + " "
                + Triangle.class.getMethod("plus", Shape.class).invoke(square, (Object) null));
    }

    static void proxies() {
        Shape proxy = (Shape) Proxy.newProxyInstance(Unseen.class.getClassLoader(), new Class<?>[] {Shape.class},
                (self, method, arguments) -> 9);
        for (Shape shape : new Shape[] {new Triangle(), proxy}) {
            System.out.println(shape.sides());
        }
    }

    static void threads() throws InterruptedException {
        Thread other = new Thread(() -> handed = Slow.read() == 7 ? new Square() : null);
        handed = new Triangle();
        other.start();
        while (!started) {
            Thread.yield();
        }
        System.out.println(Slow.read());
        while (handed.sides() == 3) {
            Thread.onSpinWait();
        }
        other.join();
    }

    static void machine(String[] arguments) {
        WeakReference<Object> weak = new WeakReference<>(new int[4]);
        for (int i = 0; i < 3 && weak.get() != null; i++) {
            System.gc();
        }
        System.out.println(weak.get() + " " + new ArithmeticException("mine").getMessage());
        try {
            System.out.println(1 / arguments.length);
        } catch (ArithmeticException e) {
            System.out.println(e.getMessage() + " " + e.getCause() + " " + e.getSuppressed().length);
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 3; i++) {
            text.append(text.length());
        }
        System.out.println(text);
    }

    public static void main(String[] args) throws Exception {
        reflection();
        proxies();
        threads();
        machine(args);
    }
}
