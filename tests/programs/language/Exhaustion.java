// test: heap 96k
// test: skip stress

/** Running out of heap and of stack, again and again, and a list that fills the heap. */
public class Exhaustion {
    static final class Node {
        final Node next;
        final int number;

        Node(Node next) {
            this.next = next;
            number = next == null ? 0 : next.number + 1;
        }
    }

    static int depth;
    static int unwound;

    static boolean fillWithList() {
        Node head = null;
        try {
            while (true) head = new Node(head);
        } catch (OutOfMemoryError e) {
            int expected = head.number;
            for (Node node = head; node != null; node = node.next) {
                if (node.number != expected--) return false;
            }
            return expected == -1 && head.number > 3000;
        }
    }

    /** After every other block is dropped, only a collector that compacts finds room for a large one. */
    static boolean compacts() {
        Object[] blocks = new Object[64];
        for (int i = 0; i < blocks.length; i++) blocks[i] = new byte[1024];
        int hash = blocks[63].hashCode();
        for (int i = 0; i < blocks.length; i += 2) blocks[i] = null;
        blocks[0] = new byte[40 * 1024];
        return blocks[63].hashCode() == hash;
    }

    static long recurse(long a, Object b) {
        depth++;
        try {
            return recurse(a + 1, b) + a;
        } finally {
            unwound++;
        }
    }

    synchronized void recurseLocked() {
        recurseLocked();
    }

    static Object tooLarge(int kind) {
        return switch (kind) {
            case 0 -> new byte[Integer.MAX_VALUE];
            case 1 -> new long[0x20000001];
            case 2 -> new Object[0x40000000];
            default -> new int[4096][4096];
        };
    }

    public static void main(String[] arguments) {
        for (int round = 0; round < 3; round++) {
            System.out.println("list intact " + fillWithList() + ", compacts " + compacts());
            depth = 0;
            unwound = 0;
            try {
                recurse(0, arguments);
            } catch (StackOverflowError e) {
                System.out.println("overflow " + (depth > 100) + " " + (depth == unwound) + " " + e.getMessage());
            }
            Exhaustion owner = new Exhaustion();
            try {
                owner.recurseLocked();
            } catch (StackOverflowError e) {
                System.out.println("still locked " + Thread.holdsLock(owner));
            }
        }
        for (int kind = 0; kind < 4; kind++) {
            try {
                System.out.println(tooLarge(kind));
            } catch (OutOfMemoryError e) {
                System.out.println("too large " + kind);
            }
        }
    }
}
