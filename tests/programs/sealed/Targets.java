// test: boards microbit:sealed stm32vldiscovery

/** Calls with no, one and several possible targets, which a sealed image binds in different ways. */
public class Targets {
    interface Never {
        int size();
    }

    interface Shape {
        int corners();

        default String kind() {
            return "shape";
        }

        String describe(int detail);

        String describe(String prefix);
    }

    interface Polygon extends Shape {
        @Override
        default String kind() {
            return "polygon";
        }
    }

    abstract static class Base implements Shape {
        int unused() {
            return -1;
        }

        int scale() {
            return 1;
        }

        abstract int only();

        @Override
        public String describe(int detail) {
            return kind() + detail * scale();
        }

        @Override
        public String describe(String prefix) {
            return prefix + corners();
        }
    }

    static class Circle extends Base {
        @Override
        public int corners() {
            return 0;
        }

        @Override
        int only() {
            return 1;
        }
    }

    static class Square extends Circle implements Polygon {
        @Override
        public int corners() {
            return 4;
        }

        int side() {
            return 2;
        }

        @Override
        public String describe(String prefix) {
            return "square " + super.describe(prefix);
        }
    }

    static class Tile extends Square {
        @Override
        int scale() {
            return 10;
        }

        @Override
        int side() {
            return 3;
        }
    }

    static class NeverMade extends Tile {
        static {
            System.out.println("must not be initialized");
        }

        @Override
        int only() {
            return 2;
        }
    }

    /** More references than a class's map of them holds. */
    static class Wide {
        long a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q;
    }

    static class Wider extends Wide {
        int[] far = {42};
    }

    static Never never;
    static Base nothing;

    public static void main(String[] arguments) {
        for (Base base : new Base[] {new Circle(), new Square(), new Tile()}) {
            Shape shape = base;
            System.out.println(shape.kind() + " " + shape.describe(2) + " " + shape.describe("corners ") + " "
                    + base.only() + " " + (base instanceof Square square ? square.side() : 0) + " "
                    + (base instanceof NeverMade) + " " + (base instanceof Polygon));
        }
        try {
            System.out.println(never.size());
        } catch (NullPointerException expected) {
            System.out.println("no target, line " + expected.getStackTrace()[0].getLineNumber());
        }
        try {
            System.out.println(nothing.only());
        } catch (NullPointerException expected) {
            System.out.println("one target, line " + expected.getStackTrace()[0].getLineNumber());
        }
        Wider wider = new Wider();
        System.gc();
        System.out.println(new int[] {1, 2, 3}.length + wider.far[0]);
    }
}
