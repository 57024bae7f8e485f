// test: heap 64k
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/**
 * Objects that the linker's compiler need not make, and others that only look so. tests/compiler/test_ahead.py
 * checks that no method whose name starts with "free" allocates.
 */
public class Escapes {
    record Point(int x, int y) {
        Point plus(Point other) {
            return new Point(x + other.x, y + other.y);
        }
    }

    record Line(Point from, Point to) {}

    static final class Mixed {
        byte small;
        char letter;
        short middle;
        boolean flag;
        long wide;
        float real;
        Object other;
        Mixed self = this;
    }

    static final class Cell {
        int value;
        Cell next;

        Cell(int value) {
            this.value = value;
        }
    }

    static Object kept;
    static int[] garbage;

    static int freeIterator(ArrayList<String> words) {
        int total = 0;
        for (String word : words) {
            total = total * 3 + word.length();
        }
        return total;
    }

    static int freeStream(ArrayList<String> words, int least) {
        return words.stream().filter(word -> word.length() > least).mapToInt(word -> word.length() + least)
                .map(n -> n * least).sum();
    }

    static int freeRecords(int rounds) {
        Point sum = new Point(1, 2);
        for (int i = 0; i < rounds; i++) {
            sum = i % 3 == 0 ? sum : sum.plus(new Point(i, sum.x));
        }
        return sum.x * 31 + sum.y;
    }

    static int freeNested(int a, int b) {
        Line line = new Line(new Point(a, b), new Point(b > 2 ? a : -a, 7));
        return line.to.x - line.from.y + line.to.y;
    }

    static int freeOrNull(int a) {
        Point point = a > 0 ? new Point(a, a * a) : null;
        kept = null;
        return point == null ? -1 : point.y;
    }

    static long freeBoxes(int a, long b) {
        Integer whole = a;
        Long wide = b;
        Character letter = (char) a;
        Byte small = (byte) a;
        Short middle = (short) a;
        for (int i = 0; i < 5; i++) {
            whole += i;
            wide *= 3;
        }
        return whole + wide + letter + small + middle;
    }

    static int freeLambda(int gain, int raw) {
        IntUnaryOperator scale = value -> value * gain;
        return scale.applyAsInt(raw) + scale.applyAsInt(raw + 1);
    }

    static int firstAndLast(int... values) {
        return values[0] * 10 + values[values.length - 1];
    }

    static int freeVarargs(int a) {
        return firstAndLast(a, a + 1, a * 2);
    }

    static long freeFields(int seed, String text) {
        Mixed mixed = new Mixed();
        for (int i = 0; i < 6; i++) {
            mixed.small += (byte) seed;
            mixed.letter -= (char) seed;
            mixed.self.middle += (short) (seed * 300);
            mixed.flag ^= (i & seed) != 0;
            mixed.wide = mixed.wide * 1000003 + mixed.small;
            mixed.real += i;
            if (i == 2) {
                mixed.other = text;
            }
        }
        return mixed.wide + mixed.letter + mixed.middle + (mixed.flag ? 1 : 0) + (long) mixed.real
                + (mixed.other == text ? 5 : 6);
    }

    static int freeCompared(Object other, int a) {
        Cell cell = new Cell(a), twin = new Cell(a);
        return (cell == other ? 1 : 0) + (cell != twin ? 2 : 0) + cell.value;
    }

    static String identities(int a) {
        Integer one = a, other = a;
        Integer either = a > 5 ? one : Integer.valueOf(a);
        return (one == other) + " " + (either == one) + " " + (one == kept);
    }

    static int changedAfterJoin(boolean first) {
        Cell one = new Cell(1), other = new Cell(2);
        Cell chosen = first ? one : other;
        one.value = 10;
        int seen = chosen.value;
        chosen.value += 100;
        return seen * 1000000 + one.value * 1000 + other.value;
    }

    static int storedAfterJoin(boolean first) {
        Cell one = new Cell(1), other = new Cell(2);
        Cell chosen = first ? one : other;
        for (int i = 0; i < 3; i++) {
            one.value += 10;
        }
        return chosen.value;
    }

    static int earlierRound(int rounds) {
        Cell previous = null;
        int total = 0;
        for (int i = 0; i < rounds; i++) {
            Cell cell = new Cell(i);
            cell.value *= 3;
            total = total * 7 + (previous == null ? 0 : previous.value) + (previous == cell ? 1000 : cell.value);
            previous = cell;
        }
        return total;
    }

    static int chained(int rounds) {
        Cell head = new Cell(0);
        for (int i = 1; i < rounds; i++) {
            Cell cell = new Cell(i);
            cell.next = head;
            head = cell;
        }
        return head.next.next.value;
    }

    static int withStranger(Cell given, boolean own) {
        Cell cell = own ? new Cell(4) : given;
        given.value++;
        return cell.value;
    }

    /** What only a vanished object held must still be moved by the collector. */
    static int heldWhileCollecting(int rounds) {
        Mixed holder = new Mixed();
        holder.other = new int[] {rounds, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17};
        for (int i = 0; i < rounds; i++) {
            garbage = new int[40];
            if (i % 2 == 0) {
                holder.other = ((int[]) holder.other).clone();
            }
            System.gc();
        }
        return ((int[]) holder.other)[0];
    }

    static int seenByHandler(int divisor) {
        Cell cell = new Cell(1);
        try {
            cell.value = 2;
            cell.value = 10 / divisor;
        } catch (ArithmeticException expected) {
            return -cell.value;
        }
        return cell.value;
    }

    static int beyond(int a) {
        int[] pair = {a, a + 1};
        return a > 0 ? pair[2] : pair[1];
    }

    static int misfit(Object value) {
        Object[] array = new String[1];
        array[0] = value;
        return array[0] == null ? 0 : 1;
    }

    static int miscast(int a) {
        Object object = a > 0 ? new Point(a, a) : new Cell(a);
        return ((Cell) object).value;
    }

    static int absent(int a) {
        Point point = a > 0 ? new Point(a, a) : null;
        return point.x;
    }

    static int optional(int a) {
        Optional<String> found = a > 0 ? Optional.of("abc") : Optional.empty();
        return found.map(String::length).orElse(-1);
    }

    static boolean cleared() {
        WeakReference<Object> weak = new WeakReference<>(new Cell(1));
        for (int i = 0; i < 10 && weak.get() != null; i++) {
            System.gc();
        }
        return weak.get() == null;
    }

    /** The heap has room for only one of the two arrays. */
    static int givenUp(int length) {
        SoftReference<int[]> soft = new SoftReference<>(new int[length]);
        garbage = new int[length];
        int[] first = soft.get();
        return first == null ? garbage.length : first.length;
    }

    static int changedWhileIterating(int at) {
        ArrayList<String> words = new ArrayList<>(List.of("a", "bb", "ccc"));
        int total = 0;
        for (String word : words) {
            if ((total += word.length()) == at) {
                words.add(word);
            }
        }
        return total;
    }

    static int chosenLambda(int a, int b) {
        IntBinaryOperator operator = a > b ? (x, y) -> x - y + a : (x, y) -> x * y + b;
        return operator.applyAsInt(a, b);
    }

    static int keep(Cell cell) {
        for (int i = 0; i < 2; i++) {
            try {
                kept = cell;
                cell.value += 100 / i;
            } catch (ArithmeticException expected) {
                System.gc();
            }
        }
        return cell.value;
    }

    static int sometimesKept(int a) {
        Cell cell = new Cell(a);
        cell.next = a > 50 ? null : (Cell) kept;
        if (a % 3 == 0) {
            keep(cell);
            cell.value++;
            return ((Cell) kept).value + (cell == kept ? 1000 : 0) + (cell.next == null ? 0 : cell.next.value);
        }
        return cell.value;
    }

    static int readAfterKept(int a) {
        Cell cell = new Cell(a);
        if (a % 3 == 0) {
            keep(cell);
        }
        return cell.value;
    }

    static int keptInSomeRounds(int rounds) {
        Cell cell = new Cell(0);
        int total = 0;
        for (int i = 0; i < rounds; i++) {
            if (i % 2 == 1) {
                total += keep(cell);
            }
        }
        return total;
    }

    static int bump() {
        try {
            return ++((Cell) kept).next.value;
        } catch (NullPointerException expected) {
            return 0;
        }
    }

    static int reachedByCalls(int rounds) {
        Cell inner = new Cell(1), outer = new Cell(2);
        outer.next = inner;
        kept = null;
        int total = bump() + inner.value;
        for (int i = 0; i < rounds; i++) {
            inner.value = i;
            total = total * 5 + bump();
            total += inner.value;
            kept = outer;
        }
        Cell held = new Cell(3), holder = new Cell(4);
        holder.next = held;
        kept = holder;
        bump();
        return total + held.value;
    }

    static int lookedUp(HashMap<Object, String> map, int key) {
        String found = map.get(key);
        return found == null ? -1 : found.length();
    }

    static void attempt(IntUnaryOperator test, int argument) {
        try {
            System.out.println(test.applyAsInt(argument));
        } catch (RuntimeException failure) {
            System.out.print(failure.getClass().getName());
            for (StackTraceElement element : failure.getStackTrace()) {
                if (element.getClassName().equals("Escapes") && !element.getMethodName().contains("$")) {
                    System.out.print(" " + element.getMethodName() + ":" + element.getLineNumber());
                }
            }
            System.out.println();
        }
    }

    public static void main(String[] args) {
        ArrayList<String> words = new ArrayList<>();
        for (int a : new int[] {-200, -1, 0, 3, 100, 127, 128, 70000}) {
            System.out.println(freeIterator(words) + " " + freeRecords(a & 31) + " " + freeNested(a, a & 7));
            words.add("w" + a);
            System.out.println(freeStream(words, a & 3));
            System.out.println(freeOrNull(a) + " " + freeBoxes(a, a * 1000000007L) + " " + freeLambda(a, 5));
            System.out.println(freeVarargs(a) + " " + freeFields(a, "text") + " " + freeCompared(kept, a));
            kept = a;
            System.out.println(identities(a) + " " + changedAfterJoin(a > 0) + " " + storedAfterJoin(a > 0));
            System.out.println(earlierRound(a & 7) + " " + chained(3 + (a & 3)) + " " + optional(a));
            System.out.println(withStranger(new Cell(a), a > 0) + " " + seenByHandler(a) + " " + chosenLambda(a, 3));
        }
        for (int a = 0; a < 2; a++) {
            attempt(Escapes::heldWhileCollecting, a + 2);
            attempt(Escapes::beyond, a);
            attempt(Escapes::miscast, a);
            attempt(Escapes::absent, a);
            attempt(Escapes::changedWhileIterating, a);
            attempt(which -> misfit(which == 0 ? "fits" : new Cell(0)), a);
        }
        HashMap<Object, String> map = new HashMap<>();
        for (int i = 0; i < 12; i++) {
            kept = new Cell(7);
            System.out.println(sometimesKept(i * 10) + " " + readAfterKept(i) + " " + keptInSomeRounds(i));
            System.out.println(reachedByCalls(i));
            // These share a slot, and the Long shares a hash.
            map.put(i * 1024L, "long");
            map.put(i * 2048, "integer");
            System.out.println(lookedUp(map, i * 1024) + " " + lookedUp(map, 2048));
        }
        System.out.println(cleared() + " " + givenUp(9000 + args.length));
    }
}
