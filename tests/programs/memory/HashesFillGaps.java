import java.util.Random;

// test: skip stress
/** A hashed object grows when it first moves, so a few can fill a gap, and the objects after them stay put. */
public class HashesFillGaps {
    static class Node {
        Node earlier;
        int number;
        int hash;
    }

    static Object garbage;

    static boolean survives(Random random) {
        Node[] nodes = new Node[12];
        System.gc();
        for (int i = 0; i < nodes.length; i++) {
            if (random.nextInt(4) == 0) {
                garbage = new Object();
                garbage = null;
            }
            Node node = nodes[i] = new Node();
            node.earlier = i == 0 ? null : nodes[i - 1];
            node.number = i;
            node.hash = random.nextBoolean() ? node.hashCode() : 0;
        }
        boolean isWhole = true;
        for (int round = 0; round < 2; round++) {
            System.gc();
            for (int i = 1; i < nodes.length; i++) {
                Node node = nodes[i];
                isWhole &= node.number == i && node.earlier == nodes[i - 1]
                        && (node.hash == 0 || node.hash == node.hashCode());
            }
        }
        return isWhole;
    }

    public static void main(String[] args) {
        Random random = new Random(1);
        for (int i = 0; i < 12; i++) {
            System.out.println(survives(random));
        }
    }
}
