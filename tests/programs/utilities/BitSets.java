// test: skip stress
import java.util.BitSet;
import java.util.Random;

public class BitSets extends NamedChecks {
    static Object operate(BitSet a, BitSet b, int operation, int from, int to) {
        switch (operation) {
            case 0 -> a.set(from);
            case 1 -> a.set(from, to);
            case 2 -> a.clear(from, to);
            case 3 -> a.flip(from, to);
            case 4 -> a.flip(from);
            case 5 -> a.and(b);
            case 6 -> a.or(b.get(from, to));
            case 7 -> a.xor(b);
            case 8 -> a.andNot(b);
            default -> a.clear(from);
        }
        return new Object[] {a.toLongArray(), a.hashCode(), a.length(), a.cardinality(), a.intersects(b), a.get(to),
            a.nextSetBit(to), a.nextClearBit(to), a.previousSetBit(to), a.previousClearBit(to),
            BitSet.valueOf(a.toByteArray()).equals(a.clone())};
    }

    public static void main(String[] args) {
        Random random = new Random(1);
        BitSet[] sets = {new BitSet(), new BitSet(0)};
        for (int i = 0; i < 300; i++) {
            int first = random.nextInt(2);
            int from = random.nextInt(140) - 1;
            show("step", () -> operate(sets[first], sets[1 - first], random.nextInt(10), from, from + random.nextInt(70) - 2));
        }
        BitSet set = BitSet.valueOf(new long[] {5, Long.MIN_VALUE});
        show("text", () -> set + " " + set.stream().sum() + " " + set.size() + " " + new BitSet(65).size());
    }
}
