// test: heap 96k
// test: skip stress
import java.util.Random;

/** A random graph, wide enough to overflow the marker's ring, keeps its shape and its hashes as it moves. */
public class Compaction {
    static final class Node {
        final int number;
        final Node[] edges;
        final byte[] payload;
        boolean isHashed;
        int hash;
        int seenIn;

        Node(int number, Random random) {
            this.number = number;
            edges = new Node[random.nextInt(20) == 0 ? 80 : random.nextInt(3)];
            payload = new byte[random.nextInt(7)];
            random.nextBytes(payload);
        }

        int identity() {
            return System.identityHashCode(this) * 31 + System.identityHashCode(payload);
        }
    }

    private static int changedHashes;

    static int checksum(Node[] nodes, int round) {
        int sum = 0;
        for (Node node : nodes) {
            if (node != null && node.seenIn != round) {
                node.seenIn = round;
                changedHashes += node.isHashed && node.hash != node.identity() ? 1 : 0;
                sum = sum * 31 + node.number + java.util.Arrays.hashCode(node.payload) + checksum(node.edges, round);
            }
        }
        return sum;
    }

    public static void main(String[] args) {
        Random random = new Random(3);
        Node[] nodes = new Node[200];
        for (int round = 1; round <= 12; round++) {
            for (int i = 0; i < 150; i++) {
                nodes[random.nextInt(nodes.length)] = new Node(round * 1000 + i, random);
            }
            for (Node node : nodes) {
                for (int i = 0; node != null && i < node.edges.length; i++) {
                    node.edges[i] = nodes[random.nextInt(nodes.length)];
                }
                if (node != null && !node.isHashed && random.nextInt(3) == 0) {
                    node.isHashed = true;
                    node.hash = node.identity();
                }
            }
            nodes[random.nextInt(nodes.length)] = null;
            Node[] roots = new Node[nodes.length];
            System.arraycopy(nodes, 0, roots, 0, round % 2 == 0 ? 20 : nodes.length);
            nodes = roots;
            System.gc();
            System.out.println(checksum(nodes, round) + " " + changedHashes);
        }
    }
}
