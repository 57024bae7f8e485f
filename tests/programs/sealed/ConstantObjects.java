import java.lang.ref.WeakReference;
import java.util.function.IntSupplier;

/** Objects that a sealed image builds ahead, and others that look like them and must stay in the heap. */
// test: boards microbit:sealed
public class ConstantObjects {
    enum Unit {
        METRE("%d m", (short) 1, -2L, true, 'm', 0.5),
        MILE("%x mi", (short) 1609, 1L << 40, false, '\u20ac', -1e300) {
            @Override
            int scale() {
                return -super.scale();
            }
        };

        final String format;
        final short metres;
        final long wide;
        final boolean isMetric;
        final char letter;
        final double real;

        Unit(String format, short metres, long wide, boolean isMetric, char letter, double real) {
            this.format = format;
            this.metres = metres;
            this.wide = wide;
            this.isMetric = isMetric;
            this.letter = letter;
            this.real = real;
        }

        int scale() {
            return metres;
        }
    }

    enum Counter {
        FIRST, SECOND;

        int count;
    }

    static class Link {
        static final Link LAST = new Link(null, String.class);
        static final Link FIRST = new Link(LAST, "first");
        static final Link[] BOTH = {FIRST, LAST, null};
        static long constant = 1L << 33;
        static int changed = 0;

        final Link next;
        final Object value;

        Link(Link next, Object value) {
            this.next = next;
            this.value = value;
        }
    }

    static class WrittenArray {
        static final Object[] VALUES = {"old"};
    }

    static class HeldArray {
        static final HeldArray ONE = new HeldArray();
        final String[] values = {"old"};
    }

    static class NestedArray {
        static final String[][] VALUES = {{"old"}};
    }

    static class WrittenByAnother {
        static final WrittenByAnother ONE = new WrittenByAnother();
        int value;

        WrittenByAnother() {}

        WrittenByAnother(WrittenByAnother other) {
            other.value = 7;
        }
    }

    static class Dropped {
        static Object held = new Object();
    }

    static class Base {
        static final Object SEEN = Derived.ONE;
    }

    static class Derived extends Base {
        static final Object ONE = new Object();
    }

    static class WrongStore {
        static final Object[] VALUES = make();

        static Object[] make() {
            Object[] values = new String[1];
            values[0] = new Object();
            return values;
        }
    }

    static class Endless {
        static final Object ONE = make();

        static Object make() {
            return make();
        }
    }

    static class Blank {
        int number;
        Object object;
        Blank[] others;
    }

    public static void main(String[] arguments) {
        constants();
        lookalikes();
        blanks(new Blank());
        blanks(null);
        locks(Unit.METRE);
        locks(null);
    }

    static void constants() {
        Unit.values()[0] = null;
        for (Unit unit : Unit.values()) {
            System.out.println(unit + " " + unit.ordinal() + " " + String.format(unit.format, unit.scale()) + " "
                    + unit.wide + " " + unit.isMetric + " " + (int) unit.letter + " "
                    + Double.doubleToRawLongBits(unit.real));
        }
        int hash = Unit.MILE.hashCode();
        System.gc();
        System.out.println(hash == Unit.valueOf("MILE").hashCode());
        System.out.println(Link.FIRST.next == Link.BOTH[1] && Link.BOTH[2] == null);
        System.out.println(Link.FIRST.value + " " + Link.LAST.value + " " + Link.constant + " " + ++Link.changed);
        IntSupplier lambda = () -> 4;
        System.out.println(lambda.getAsInt());
    }

    static void lookalikes() {
        Counter.SECOND.count++;
        WrittenArray.VALUES[0] = "new";
        HeldArray.ONE.values[0] = "new";
        NestedArray.VALUES[0][0] = "new";
        new WrittenByAnother(WrittenByAnother.ONE);
        System.out.println(Counter.SECOND.count + " " + WrittenArray.VALUES[0] + " " + HeldArray.ONE.values[0] + " "
                + NestedArray.VALUES[0][0] + " " + WrittenByAnother.ONE.value);
        WeakReference<Object> weak = new WeakReference<>(Dropped.held);
        Dropped.held = null;
        System.gc();
        System.out.println(weak.get());
        System.out.println((Derived.ONE != null) + " " + Base.SEEN);
        try {
            System.out.println(WrongStore.VALUES.length);
        } catch (ExceptionInInitializerError e) {
            System.out.println(e.getCause());
        }
        try {
            System.out.println(Endless.ONE);
        } catch (StackOverflowError e) {
            System.out.println("overflow");
        }
    }

    static void blanks(Blank blank) {
        try {
            System.out.println(blank.number + " " + blank.object + " " + (blank.others == null));
        } catch (NullPointerException e) {
            System.out.println("no object");
        }
    }

    static synchronized void locks(Object object) {
        try {
            synchronized (object) {
                synchronized (object) {
                    throw new IllegalStateException("inside");
                }
            }
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getName() + " at line " + e.getStackTrace()[0].getLineNumber());
        }
    }
}
