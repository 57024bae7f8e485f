/** A table may lie in flash, but its field is empty until the initializer has come that far. */
public class EarlyReads {
    static class Helper {
        static final int SEEN = peek();
        static final int[] TABLE = {1, 2, 3};

        static int peek() {
            return TABLE == null ? -1 : TABLE.length;
        }
    }

    static class Qualified {
        static final boolean WAS_EMPTY = Qualified.TABLE == null;
        static final int[] TABLE = {1};
    }

    enum Gear {
        LOW,
        HIGH;

        private static final int[] RATIOS = {3, 9};

        final int ratio = ratio(ordinal());

        static int ratio(int index) {
            return RATIOS == null ? -1 : RATIOS[index];
        }
    }

    static class Failing {
        static final int FIRST = first();
        static final String[] NAMES = {"one"};

        static int first() {
            return NAMES[0].length();
        }
    }

    static class Ping {
        static final long[] BEFORE = {4};
        static final String SEEN = Pong.SEEN;
        static final long[] AFTER = {5};
    }

    static class Pong {
        static final String SEEN = (Ping.BEFORE == null) + " " + (Ping.AFTER == null);
    }

    static class Base {
        static final boolean WAS_EMPTY = Derived.isEmpty();
    }

    static class Derived extends Base {
        static final byte[] TABLE = {6};

        static boolean isEmpty() {
            return TABLE == null;
        }
    }

    interface Defaulting {
        boolean WAS_EMPTY = Implementing.TABLE == null;

        default void unused() {}
    }

    static class Implementing implements Defaulting {
        static final char[] TABLE = {'7'};
    }

    /** Until a class is initialized, its assertions are on (JLS 14.10). */
    static class Asker {
        static final boolean ASSERTED = Asserter.asserts();
    }

    static class Asserter extends Asker {
        static boolean asserts() {
            boolean[] evaluated = {false};
            assert evaluated[0] = true;
            return evaluated[0];
        }
    }

    public static void main(String[] arguments) {
        System.out.println(Helper.SEEN + " " + Helper.peek() + " " + Qualified.WAS_EMPTY + " " + Qualified.TABLE[0]);
        System.out.println(Gear.HIGH.ratio + " " + Gear.ratio(1));
        for (int attempt = 0; attempt < 2; attempt++) {
            try {
                System.out.println(Failing.NAMES[0]);
            } catch (LinkageError error) {
                System.out.println(error.getClass().getName());
            }
        }
        System.out.println(Ping.SEEN + " " + Ping.AFTER[0]);
        System.out.println(Derived.TABLE[0] + " " + Base.WAS_EMPTY);
        System.out.println(Implementing.TABLE[0] + " " + Defaulting.WAS_EMPTY);
        System.out.println(Asserter.asserts() + " " + Asker.ASSERTED);
    }
}
