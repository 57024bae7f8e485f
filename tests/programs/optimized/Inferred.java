import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/**
 * Tries to refute what the linker infers of a whole program. Each case has classes of its own, and differs in one rare
 * way from code where the inference would hold. In the methods whose names start with "sure" it does hold, and
 * tests/compiler/test_inference.py checks that they have no checks left.
 */
public class Inferred {
    /** Nothing can know it, since it comes from a native. */
    static final int ONE = "1".trim().length();

    interface Shape {
        int sides();
    }

    record Triangle() implements Shape {
        public int sides() {
            return 3;
        }
    }

    record Square() implements Shape {
        public int sides() {
            return 4;
        }
    }

    static void attempt(String name, Supplier<Object> action) {
        try {
            System.out.println(name + ": " + action.get());
        } catch (RuntimeException | LinkageError e) {
            System.out.println(name + " throws " + e.getClass().getName());
        }
    }

    abstract static class Eager {
        final String seen = describe();

        abstract String describe();
    }

    static class Late extends Eager {
        final int[] table = new int[4];
        final int size;

        Late() {
            size = 7;
        }

        @Override
        String describe() {
            return size + " " + (table == null ? "null" : table.length);
        }
    }

    static class Leaky {
        static Leaky last;
        final int[] table;

        Leaky(boolean fails) {
            last = this;
            if (fails) {
                throw new IllegalStateException();
            }
            table = new int[3];
        }
    }

    static class Sometimes {
        int[] table;
        int width;

        Sometimes(boolean fills) {
            if (fills) {
                table = new int[5];
                width = 5;
            }
        }
    }

    static class Caught {
        int[] table;

        Caught(int length) {
            try {
                table = new int[length];
            } catch (NegativeArraySizeException e) {
                // The table stays null.
            }
        }
    }

    static class Summing {
        int total, steps, early;

        Summing(int count) {
            early = steps;
            steps = 9;
            for (int i = 0; i < count; i++) {
                total = total * 3 + i;
            }
        }
    }

    static class Twice {
        int value;

        Twice() {
            value = 1;
        }

        Twice(int rounds) {
            this();
            for (int i = 0; i < rounds; i++) {
                value += value;
            }
        }
    }

    static class Meddler {
        int mark;

        Meddler(Meddler other, int mark) {
            (other != null ? other : this).mark = mark;
        }
    }

    static class Watched {
        static int sum;
        final int value;

        Watched(int value) {
            IntSupplier peek = () -> read(this);
            sum = peek.getAsInt();
            this.value = value;
            sum = sum * 100 + peek.getAsInt();
        }

        static int read(Watched watched) {
            return watched.value;
        }
    }

    static class Plain {
        int count;
        Plain next;
    }

    static class Narrow {
        byte small;
        char letter = 'a';
    }

    static void constructors() {
        attempt("late", () -> {
            Late late = new Late();
            return late.seen + ", " + late.describe();
        });
        attempt("leaky", () -> new Leaky(false).table.length);
        attempt("leaky fails", () -> new Leaky(ONE == 1).table.length);
        attempt("leaked", () -> Leaky.last.table.length);
        for (int i = 0; i < 2; i++) {
            int which = i;
            attempt("sometimes", () -> new Sometimes(which == 0).table.length);
            attempt("width", () -> new Sometimes(which == 0).width);
            attempt("caught", () -> new Caught(2 - 3 * which).table.length);
        }
        Summing summing = new Summing(5 * ONE);
        System.out.println(summing.total + " " + summing.early + " " + new Twice(4 * ONE).value);
        Meddler first = new Meddler(null, 1);
        int marks = 0;
        for (int i = 0; i < 4; i++) {
            marks = marks * 10 + first.mark + new Meddler(first, i + 2).mark;
        }
        System.out.println(marks + " " + new Watched(42).value + " " + Watched.sum);
        Plain chain = null;
        for (int i = 0; i < 3; i++) {
            Plain link = new Plain();
            for (int j = 0; j <= i; j++) {
                link.count += link.count + 1;
            }
            if (chain != null) {
                link.next = chain;
            }
            chain = link;
        }
        Plain head = chain;
        attempt("chain", () -> head.count + " " + head.next.next.count);
        attempt("past the chain", () -> head.next.next.next.count);
        Narrow narrow = new Narrow();
        for (int i = 0; i < 200; i++) {
            narrow.small++;
            narrow.letter--;
        }
        System.out.println(narrow.small + " " + (narrow.small < 0) + " " + (int) narrow.letter);
    }

    static class Holder implements Cloneable {
        Shape[] shapes = {new Triangle()};

        Holder copy() {
            try {
                return (Holder) clone();
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }
    }

    static void fill(Object[] array, Object value) {
        array[0] = value;
    }

    static void arrays() {
        Shape[] copied = {new Triangle(), new Triangle()};
        System.arraycopy(new Object[] {new Square()}, 0, copied, 1, 1);
        Shape[] grown = Arrays.copyOf(new Shape[] {new Square()}, 2);
        Holder holder = new Holder();
        holder.copy().shapes[0] = new Square();
        Shape[] cloned = new Shape[] {new Square()}.clone();
        System.out.println(copied[0].sides() + " " + copied[1].sides() + " " + grown[0].sides() + " "
                + holder.shapes[0].sides() + " " + cloned[0].sides());
        attempt("grown", () -> grown[1].sides());

        /* More arrays than the linker tells apart. */
        Shape[] lost = {new Triangle()};
        Shape[][] inner = {{new Triangle()}};
        Object[] many = {new Shape[1], new Shape[1], new Shape[1], new Shape[1], new Shape[1], new Shape[1],
            new Shape[1], new Shape[1], new Shape[1], lost, inner};
        ((Shape[]) many[8 + ONE])[0] = new Square();
        ((Shape[][]) many[9 + ONE])[0][0] = new Square();
        System.out.println(lost[0].sides() + " " + inner[0][0].sides());

        Shape[] listed = {new Triangle()};
        Arrays.asList(listed).set(0, new Square());
        Shape[] filled = {new Triangle()};
        new ArrayList<>(List.of(new Square())).toArray(filled);
        System.out.println(listed[0].sides() + " " + filled[0].sides() + " " + "a,b".split(",")[1].length());

        fill(new Shape[1], new Square());
        attempt("store", () -> {
            fill(new Triangle[1], new Square());
            return "stored";
        });
        int[][] grid = new int[2][3], ragged = new int[2][3], open = new int[2][];
        ragged[1] = new int[1];
        grid[ONE] = null;
        attempt("ragged", () -> ragged[0][2] + ragged[1][2]);
        attempt("grid", () -> grid[0].length + grid[1].length);
        attempt("open", () -> open[0].length);
    }

    static class Ring {
        final int[] slots;
        int head, tail, back;

        Ring(int size) {
            slots = new int[size];
        }

        int step() {
            head = head + 1 & 7;
            tail = (tail + 3) % 9;
            back = (back - 1) % 4;
            return head + tail + back;
        }
    }

    static int counter = 1, shifted = 1;

    static int half(int value) {
        return value >>> 1;
    }

    static void numbers() {
        Ring ring = new Ring(8);
        for (int i = 0; i < 3; i++) {
            ring.step();
            attempt("ring", () -> ring.slots[ring.head] + ring.slots[ring.tail]);
            attempt("back", () -> ring.slots[ring.back]);
        }
        for (int i = 0; i < 5; i++) {
            ring.step();
            attempt("tail", () -> ring.slots[ring.tail + 2]);
        }
        attempt("sizes", () -> new Ring(2).slots[5]);
        for (int i = 0; i < 31; i++) {
            counter += counter;
            shifted <<= 1;
        }
        System.out.println((counter < 0) + " " + (shifted < 0) + " " + half(6) + " " + half(-6));
    }

    static class Cyclic {
        static final int[] BEFORE = new int[2];
        static final String SEEN = Partner.look();
        static final int[] AFTER = new int[3];
        static int[] rarely;

        static {
            if (ONE == 2) {
                rarely = new int[1];
            }
        }
    }

    static class Partner {
        static String look() {
            return Cyclic.BEFORE.length + " " + (Cyclic.AFTER == null);
        }
    }

    static class Parent {
        static final boolean SAW_NULL = Child.TABLE == null;
    }

    static class Child extends Parent {
        static final int[] TABLE = new int[ONE];
    }

    static class Lazy {
        static final int[] TABLE = {ONE, 2 * ONE};

        static {
            loads += 10;
        }
    }

    static class Summed {
        static int total;

        static {
            for (int i = 0; i < 5; i++) {
                total = total * 2 + peek() + 1;
            }
        }

        static int peek() {
            return total;
        }
    }

    static class Broken {
        static Broken survivor;
        static final int[] TABLE;

        static {
            escaped = new Broken();
            TABLE = new int[-ONE];
        }

        int read() {
            return TABLE.length;
        }
    }

    static class Made {
        static final int[] TABLE = {5 * ONE};

        int read() {
            return TABLE[0];
        }
    }

    static Broken escaped;
    static int loads;

    static Made make() {
        return new Made();
    }

    static int touchOrNot(boolean touches) {
        return touches ? Lazy.TABLE[0] : 0;
    }

    static void initializers() {
        System.out.println(Cyclic.SEEN + " " + Cyclic.AFTER.length + " " + Child.TABLE.length + " " + Parent.SAW_NULL);
        attempt("rarely", () -> Cyclic.rarely.length);
        int sum = touchOrNot(ONE == 2);
        for (int i = 0; i < 4; i++) {
            sum = sum * 3 + loads + (i >= 2 * ONE ? Lazy.TABLE[1] : 0);
        }
        for (int i = 0; i < 3; i++) {
            sum += make().read();
        }
        System.out.println(sum + " " + Summed.total);
        for (int i = 0; i < 2; i++) {
            attempt("broken", () -> Broken.survivor);
        }
        attempt("survivor", () -> escaped.read());
    }

    static class Hashed {
        int kind() {
            return 1;
        }
    }

    static class Identified extends Hashed {
        @Override
        int kind() {
            return 2;
        }
    }

    static class Printed extends Hashed {
        @Override
        int kind() {
            return 3;
        }
    }

    static class Refused extends RuntimeException {
        private static final long serialVersionUID = 1;
        final transient Shape shape;

        Refused(Shape shape) {
            this.shape = shape;
        }
    }

    static Shape refuse(Shape shape) {
        throw new Refused(shape);
    }

    static int apply(IntUnaryOperator operator) {
        return operator.applyAsInt(5);
    }

    static int total(List<Shape> shapes) {
        int total = 0;
        for (Shape shape : shapes) {
            total += shape.sides();
        }
        return total;
    }

    static void calls() {
        Hashed[] objects = {new Hashed(), new Identified(), new Printed()};
        int hashes = System.identityHashCode(objects[1]) & objects[2].toString().length() & 0;
        System.gc();
        for (Hashed object : objects) {
            System.out.println(hashes + object.kind() + " " + (object instanceof Identified) + " " + (object instanceof Printed));
        }
        Shape shape = new Triangle();
        try {
            shape = new Square();
            shape = refuse(shape);
            shape = new Triangle();
        } catch (Refused e) {
            System.out.println(shape.sides() + " " + e.shape.sides());
        }
        System.out.println(apply(x -> x + 1) + " " + apply(x -> x * 2));
        attempt("no lambda", () -> apply(null));
        System.out.println(total(new ArrayList<>(List.of(new Triangle()))) + total(new LinkedList<>(List.of(new Square()))));
        Object either = ONE == 1 ? new Square() : new Triangle();
        attempt("cast", () -> ((Triangle) either).sides());
    }

    static void demand(Object object) {
        if (object == null) {
            throw new IllegalArgumentException();
        }
    }

    static void replace(Object object) {
        if (object == null) {
            object = "none";
        }
        object.hashCode();
    }

    record Replaced(int[] array) {}

    record Demanded(int[] array) {}

    record Swapped(int[] array) {}

    static void demandFirst(Object first, Object second) {
        demand(first);
    }

    static void nulls(int[] maybe) {
        replace(maybe);
        Replaced replaced = new Replaced(maybe);
        attempt("replaced", () -> replaced.array.length);
        try {
            demand(maybe);
        } catch (IllegalArgumentException e) {
            Demanded demanded = new Demanded(maybe);
            attempt("demanded", () -> demanded.array.length);
        }
    }

    static void swap(int[] array, int[] maybe) {
        demandFirst(array, array = maybe);
        Swapped swapped = new Swapped(array);
        attempt("swapped", () -> swapped.array.length);
    }

    static int sign(int value) {
        return value < 0 ? -1 : value >= 10 ? 2 : value != 0 ? 1 : 0;
    }

    static void tests() {
        for (int i = 0; i < 2; i++) {
            int[] maybe = i == ONE ? null : new int[2];
            nulls(maybe);
            swap(new int[1], maybe);
            Object shape = i == ONE ? null : new Square();
            System.out.println((shape instanceof Shape) + " " + (shape instanceof Triangle));
        }
        System.out.println(sign(-1) + " " + sign(0) + " " + sign(9) + " " + sign(10));
        Object hashed = new Identified();
        hashed.hashCode();
        try {
            System.out.println((Printed) hashed);
        } catch (ClassCastException e) {
            System.out.println(e.getMessage().contains("Identified"));
        }
    }

    static final class Inner {
        final int value;

        Inner(int value) {
            this.value = value;
        }
    }

    static final class Outer {
        final Inner inner = new Inner(ONE);
    }

    static final class Odd {
        int bits = 0xF0000001 * ONE;
    }

    /** The loads must stay behind the test: an Odd has no reference there. */
    static int behindTest(Object object, int rounds) {
        int sum = 0;
        for (int i = 0; i < rounds; i++) {
            if (object instanceof Outer outer) {
                sum += outer.inner.value;
            }
            sum += i;
        }
        return sum;
    }

    static final class Leaf {
        int weight = 1;
    }

    static final class Twig {
        final Leaf left = new Leaf(), right = new Leaf();
    }

    static final class Branch {
        final Twig left = new Twig(), right = new Twig();
    }

    static final class Trunk {
        final Branch left = new Branch(), right = new Branch();
    }

    static final class Oak {
        static final Trunk TRUNK = new Trunk();
        /** This keeps it from being initialized before main. */
        static final int AGE = ONE;

        int weigh() {
            return TRUNK.left.left.left.weight + TRUNK.right.right.right.weight + TRUNK.right.left.right.weight;
        }

        Trunk trunk() {
            return TRUNK;
        }
    }

    /** It is initialized before main, and after the smaller Sapling. */
    static final class Elm {
        static final Trunk TRUNK = new Trunk();
    }

    static final class Sapling {
        static int weight = 1 + Forester.weighElms(new int[3]);
    }

    /** In these three, TRUNK is null at first. Loads through it, ahead of the loop, would end in a fault of the CPU. */
    static int weighOaks(Object[] things) {
        int sum = 0;
        for (Object thing : things) {
            if (thing instanceof Oak oak) {
                sum += oak.weigh();
            }
        }
        return sum;
    }

    static int weighTrunks(Object[] things) {
        int sum = 0;
        for (Object thing : things) {
            if (thing instanceof Oak oak) {
                sum += oak.trunk().left.left.left.weight + oak.trunk().right.right.right.weight
                        + oak.trunk().right.left.right.weight;
            }
        }
        return sum;
    }

    static final class Forester {
        static int weighElms(int[] counts) {
            int sum = 0;
            for (int count : counts) {
                if (count > 0) {
                    sum += Elm.TRUNK.left.left.left.weight + Elm.TRUNK.right.right.right.weight
                            + Elm.TRUNK.right.left.right.weight;
                }
            }
            return sum;
        }
    }

    static void trees() {
        Object[] things = new Object[3 * ONE];
        for (int i = 0; i < 2; i++) {
            System.out.println(weighOaks(things) + " " + weighTrunks(things));
            things[i] = new Oak();
        }
        Elm.TRUNK.left.left.left.weight++;
        System.out.println(Sapling.weight++ + " " + Forester.weighElms(new int[] {ONE, 0}));
    }

    record Limits(long most, byte step, Limits inner) {
        static final Limits OUTER = new Limits(1L << 40 | 5, (byte) -3, new Limits(7, (byte) 2, null));
    }

    static class Setup {
        static final int[] WEIGHTS = new int[16];

        static {
            Arrays.fill(WEIGHTS, ONE);
        }
    }

    static final class Sure {
        final int[][] grid = new int[4][16];
        final Shape shape = new Square();
        final Object anything = new Triangle();
        final Shape[] shapes = new Square[4];
        final int mask;
        int head;

        Sure(int size) {
            mask = size - 1;
        }

        int sureOfLengths(int row) {
            head = head + 1 & mask;
            return grid[row & 3][head]++;
        }

        int sureOfClasses(int place) {
            shapes[place & 3] = shape;
            return shape.sides() + ((Shape) anything).sides();
        }

        int sureOfInitialization(int place) {
            return Setup.WEIGHTS[place & 15];
        }
    }

    public static void main(String[] args) {
        constructors();
        arrays();
        numbers();
        initializers();
        calls();
        tests();
        trees();
        for (Object object : new Object[] {new Outer(), new Odd()}) {
            System.out.println(behindTest(object.equals(null) ? "" : object, 3 * ONE));
        }
        System.out.println(Limits.OUTER.most + " " + Limits.OUTER.step + " " + Limits.OUTER.inner.step + " " + (Limits.OUTER.inner.inner == null));
        Sure sure = new Sure(16);
        int sum = Setup.WEIGHTS[0];
        for (int i = 0; i < 100; i++) {
            sum += sure.sureOfLengths(i) + sure.sureOfClasses(i) + sure.sureOfInitialization(i);
        }
        System.out.println(sum);
    }
}
