// test: skip stress
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.Random;

/** Data too wide and too deep for the marker's stack, which it then walks by reversing pointers. */
public class WideChains {
    static final class Node {
        int number;
        Object[] links;
        long padding;
        Node next;
        WeakReference<Object> lost;
        WeakReference<Node> kept;
        SoftReference<int[]> cached;
    }

    public static void main(String[] args) {
        Random random = new Random(7);
        Node[] nodes = new Node[200];
        for (int i = 0; i < nodes.length; i++) {
            Node node = nodes[i] = new Node();
            node.number = i;
            node.padding = -1;
            node.links = new Object[random.nextInt(70)];
            node.next = i == 0 ? null : nodes[i - 1];
            node.lost = new WeakReference<>(new Object());
            node.kept = new WeakReference<>(node);
            node.cached = new SoftReference<>(new int[] {i});
        }
        for (Node node : nodes) {
            for (int i = 0; i < node.links.length; i++) {
                Object[] kinds = {null, nodes[random.nextInt(nodes.length)], node.links, "in flash", new Object(),
                    new int[] {i}, Node.class};
                node.links[i] = kinds[random.nextInt(kinds.length)];
            }
        }
        Node newest = nodes[nodes.length - 1];
        nodes = null;
        for (int round = 0; round < 3; round++) {
            System.gc();
            System.out.println(digest(newest));
        }
    }

    static long digest(Node node) {
        long sum = 0;
        for (; node != null; node = node.next) {
            sum = sum * 31 + node.number + node.padding + node.kept.get().number + node.cached.get()[0]
                    + (node.lost.get() == null ? 1 : 0);
            for (Object link : node.links) {
                sum = sum * 31 + (link instanceof Node other ? other.number
                                : link instanceof int[] box  ? box[0]
                                : link == node.links         ? 1000
                                : link == null               ? 1001
                                                             : link.getClass().getName().length());
            }
        }
        return sum;
    }
}
