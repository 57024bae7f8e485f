// test: heap 40k
// test: skip stress
// test: boards lm3s6965evb microbit:sealed

/** Structures that fill the heap, in the shapes that are worst for a collector with no room to recurse. */
public class Shapes {
    static final class Node {
        Node first;
        Node second;
    }

    enum Shape { BACKWARD, FORWARD, DOUBLY_LINKED, COMB, ZIGZAG }

    static Node head;
    static int count;

    static void fill(Shape shape) {
        Node tail = head = new Node();
        for (count = 1;; count++) {
            Node node = new Node();
            if (shape == Shape.BACKWARD || shape == Shape.ZIGZAG && count % 2 == 0) {
                node.first = head;
                head = node;
            } else if (shape == Shape.COMB && count % 2 == 0) {
                head.second = node;
            } else if (shape == Shape.COMB) {
                node.first = head;
                head = node;
            } else {
                tail.first = node;
                node.second = shape == Shape.DOUBLY_LINKED ? tail : null;
                tail = node;
            }
        }
    }

    static boolean isWhole(Shape shape) {
        int found = 0;
        for (Node node = head, before = null; node != null; before = node, node = node.first) {
            found += shape == Shape.COMB && node.second != null ? 2 : 1;
            if (shape == Shape.DOUBLY_LINKED && node.second != before) {
                return false;
            }
        }
        return found == count && count > 300;
    }

    public static void main(String[] arguments) {
        for (Shape shape : Shape.values()) {
            head = new Node();
            count = 1;
            isWhole(shape);
            boolean whole;
            try {
                fill(shape);
                whole = false;
            } catch (OutOfMemoryError e) {
                whole = isWhole(shape);
                head = null;
            }
            System.out.print(shape.name());
            System.out.println(whole ? " whole" : " broken");
        }
    }
}
