// test: heap 48k
// test: boards lm3s6965evb:sealed
import java.util.Random;

/**
 * Changes a graph at random through many collections, and checks it against a model that holds only numbers.
 */
public class Graphs {
    static final int COUNT = 60;

    static class Node {
        byte tag;
        Node left;
        long stamp;
        Object payload;
        int id;
        int hash;
    }

    static class Padded extends Node {
        long a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p;
    }

    /** Its reference lies past what a class's one-word map covers. */
    static final class Far extends Padded {
        Node beyond;
    }

    static final Node[] roots = new Node[COUNT];
    static final int[] leftIds = new int[COUNT];

    static Object payload(int id) {
        int length = id % 23;
        return switch (id % 6) {
            case 0 -> new byte[length];
            case 1 -> new char[length];
            case 2 -> new long[length];
            case 3 -> new Object[length][0];
            case 4 -> "x".repeat(length);
            default -> null;
        };
    }

    static int lengthOf(Object payload) {
        return payload instanceof byte[] bytes ? bytes.length
                : payload instanceof char[] chars ? chars.length
                : payload instanceof long[] longs ? longs.length
                : payload instanceof Object[] objects ? objects.length
                : payload instanceof String text ? text.length() : -1;
    }

    static Node make(int id) {
        Node node = id % 5 == 0 ? new Far() : new Node();
        node.id = id;
        node.tag = (byte) id;
        node.stamp = id * 0x100000001L;
        node.payload = payload(id);
        node.hash = id % 3 == 0 ? node.hashCode() : 0;
        return node;
    }

    static boolean isWhole(Node node) {
        int id = node.id;
        return node.tag == (byte) id && node.stamp == id * 0x100000001L
                && lengthOf(node.payload) == (id % 6 == 5 ? -1 : id % 23)
                && (id % 3 != 0 || node.hash == node.hashCode())
                && (!(node instanceof Far far) || far.beyond == far.left);
    }

    static void link(Node from, Node to) {
        from.left = to;
        if (from instanceof Far far) {
            far.beyond = to;
        }
    }

    public static void main(String[] arguments) {
        Random random = new Random(11);
        for (int i = 0; i < COUNT; i++) {
            roots[i] = make(i);
            link(roots[i], roots[i]);
            leftIds[i] = i;
        }
        int damaged = 0;
        long sum = 0;
        for (int id = COUNT; id < 4000; id++) {
            int from = random.nextInt(COUNT);
            int to = random.nextInt(COUNT);
            // The replaced node lives on while another points at it, but keeps no chain alive.
            link(roots[from], null);
            roots[from] = make(id);
            link(roots[from], roots[to]);
            leftIds[from] = roots[to].id;
            int seen = random.nextInt(COUNT);
            Node node = roots[seen];
            damaged += isWhole(node) && isWhole(node.left) && node.left.id == leftIds[seen] ? 0 : 1;
            sum += node.left.id;
        }
        System.out.println(damaged + " damaged, sum " + sum);
    }
}
