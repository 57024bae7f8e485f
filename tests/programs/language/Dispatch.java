// test: boards lm3s6965evb microbit:sealed

import java.io.Serializable;

/** Calls of every kind, nested classes, casts and instance tests. */
public class Dispatch {
    interface Named {
        String PREFIX = String.valueOf("named ");

        default String name() {
            return PREFIX + secret();
        }

        private String secret() {
            return "privately";
        }

        static String describe(Named named) {
            return "<" + named.name() + ">";
        }
    }

    interface Left extends Named {
        @Override
        default String name() {
            return "left of " + Named.super.name();
        }
    }

    interface Right extends Named {}

    interface Abstracted extends Named {
        @Override
        String name();
    }

    static class Plain implements Right {}

    static class Diamond extends Plain implements Right, Left {}

    static class HasName {
        public String name() {
            return "inherited from a class";
        }
    }

    static class ClassWins extends HasName implements Left, Abstracted {}

    abstract static class Shape implements Comparable<Shape>, Named, Cloneable {
        final String during = kind();

        abstract long area(int scale, long offset, double factor);

        String kind() {
            return "shape";
        }

        private String own() {
            return "shape's own";
        }

        static String hidden() {
            return "static of shape";
        }

        @Override
        public int compareTo(Shape other) {
            return Long.compare(area(1, 0, 1), other.area(1, 0, 1));
        }

        @Override
        public Shape clone() throws CloneNotSupportedException {
            return (Shape) super.clone();
        }
    }

    static class Square extends Shape {
        int side = 3;

        @Override
        long area(int scale, long offset, double factor) {
            return (long) (side * side * scale * factor) + offset;
        }

        @Override
        String kind() {
            return "square " + side + " of " + super.kind();
        }

        String own() {
            return "square's own";
        }

        static String hidden() {
            return "static of square";
        }
    }

    static class Middle extends Square {}

    static final class Cube extends Middle {
        @Override
        long area(int scale, long offset, double factor) {
            return 6 * super.area(scale, offset, factor);
        }

        @Override
        public Cube clone() throws CloneNotSupportedException {
            return (Cube) super.clone();
        }
    }

    private int counter = 5;

    private Dispatch() {}

    private int next() {
        return counter++;
    }

    class Inner {
        private final int number = next();

        class Innermost extends Inner {
            int total() {
                return Inner.this.number * 100 + ((Inner) this).number * 10 + counter;
            }
        }
    }

    static int ackermann(int m, int n) {
        return m == 0 ? n + 1 : ackermann(m - 1, n == 0 ? 1 : ackermann(m, n - 1));
    }

    static String many(byte a, long b, char c, double d, Object e, float f, short g, long h, boolean i, int... rest) {
        return "" + a + b + c + d + e + f + g + h + i + rest.length;
    }

    static String tests(Object value) {
        boolean[] answers = {
            value instanceof Object, value instanceof Shape, value instanceof Square, value instanceof Cube,
            value instanceof Named, value instanceof Left, value instanceof Comparable, value instanceof Cloneable,
            value instanceof Serializable, value instanceof Object[], value instanceof Named[], value instanceof Shape[],
            value instanceof Object[][], value instanceof Cloneable[], value instanceof int[], value instanceof int[][],
            value instanceof byte[], value instanceof CharSequence text && text.length() > 1,
        };
        StringBuilder row = new StringBuilder();
        for (boolean answer : answers) row.append(answer ? 'x' : '.');
        for (int cast = 0; cast < 4; cast++) {
            try {
                Object same = cast == 0 ? (Square) value : cast == 1 ? (Named) value
                        : cast == 2 ? (Named[]) value : (int[]) value;
                row.append(same == value ? " ok" : " changed");
            } catch (ClassCastException e) {
                row.append(" no");
            }
        }
        return row.toString();
    }

    static void onNull(Shape shape, Named named, Dispatch outer) {
        for (int call = 0; call < 5; call++) {
            try {
                System.out.println(call == 0 ? shape.kind() : call == 1 ? named.name() : call == 2 ? shape.own()
                        : call == 3 ? outer.next() : outer.new Inner());
            } catch (NullPointerException e) {
                System.out.println("null receiver " + call);
            }
        }
    }

    public static void main(String[] arguments) throws CloneNotSupportedException {
        int captured = arguments.length + 42;
        Named anonymous = new Abstracted() {
            @Override
            public String name() {
                return getClass().getName() + " with " + captured;
            }
        };
        for (int round = 0; round < 2; round++) {
            for (Named named : new Named[] {new Plain(), new Diamond(), new ClassWins(), new Cube(), anonymous}) {
                System.out.println(Named.describe(named));
            }
        }
        for (Shape shape : new Shape[] {new Square(), new Middle(), new Cube()}) {
            Comparable<Shape> bridged = shape;
            System.out.println(shape.during + ", " + shape.kind() + ", " + shape.area(2, 1L << 40, 1.5) + ", "
                    + shape.own() + ", " + ((Square) shape).own() + ", " + shape.name() + ", "
                    + bridged.compareTo(new Square()) + ", " + shape.clone().getClass().getSimpleName());
        }
        System.out.println(Shape.hidden() + ", " + Cube.hidden() + ", " + anonymous.equals(anonymous));
        System.out.println(new Dispatch().new Inner().new Innermost().total() + " " + ackermann(2, 30));
        System.out.println(many((byte) -1, 1L << 35, 'c', 2.5, null, 0.25f, (short) -300, -2, true, 1, 2, 3));
        for (Object value : new Object[] {null, new Object(), "text", new Square(), new Cube(), new Diamond(), new int[0],
                new boolean[0], new int[0][], new Cube[0], new Left[0], new Shape[0][], new Object[0]}) {
            System.out.println(tests(value));
        }
        onNull(null, null, null);
    }
}
