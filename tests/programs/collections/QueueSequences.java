import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;

// test: skip stress
/** Seeded operations on every kind of queue and deque. */
public class QueueSequences extends SeededSteps {
    static Object step(Queue<Integer> queue) {
        Integer value = next(40);
        switch (next(queue instanceof Deque ? 26 : 15)) {
            case 0:
                return queue.poll();
            case 1:
                return queue.remove();
            case 2:
                return queue.peek() + " " + queue.element();
            case 3:
                return queue.remove(value) + " " + queue.contains(value);
            case 4:
                return queue instanceof PriorityBlockingQueue ? null : prune(queue.iterator());
            case 5:
                return !(queue instanceof PriorityBlockingQueue) && queue.removeIf(x -> x % 31 == value);
            case 6:
                return Arrays.toString(queue.toArray());
            case 7:
            case 8:
            case 9:
                return queue.add(value);
            case 10:
            case 11:
            case 12:
            case 13:
            case 14:
                return queue.offer(value);
            default:
                return step((Deque<Integer>) queue, value);
        }
    }

    static Object step(Deque<Integer> deque, Integer value) {
        switch (next(11)) {
            case 0:
                return deque.pollFirst() + " " + deque.pollLast();
            case 1:
                return next(2) == 0 ? deque.removeLast() : deque.pop();
            case 2:
                return deque.peekFirst() + " " + deque.peekLast() + deque.getFirst() + deque.getLast();
            case 3:
                return deque.removeFirstOccurrence(value) + " " + deque.removeLastOccurrence(value + 1);
            case 4:
                return prune(deque.descendingIterator());
            case 5:
                deque.push(value);
                return null;
            case 6:
                deque.addLast(value);
                return null;
            case 7:
                return deque.offerLast(value);
            default:
                return deque.offerFirst(value);
        }
    }

    static String prune(Iterator<Integer> each) {
        String seen = "";
        while (each.hasNext()) {
            seen += each.next();
            if (next(12) == 0) {
                each.remove();
            }
        }
        return seen;
    }

    public static void main(String[] args) {
        for (Queue<Integer> queue :
                List.<Queue<Integer>>of(new ArrayDeque<>(), new ArrayDeque<>(0), new LinkedList<>(),
                        new PriorityQueue<>(), new PriorityQueue<>(Comparator.comparing(x -> x % 7)),
                        new PriorityQueue<>(List.of(9, 4, 7, 1, 8, 2, 2, 6)), new ArrayBlockingQueue<>(9),
                        new LinkedBlockingQueue<>(), new PriorityBlockingQueue<>(),
                        new ConcurrentLinkedQueue<>(), Collections.asLifoQueue(new ArrayDeque<>()))) {
            run(queue);
        }
        run(new LinkedBlockingDeque<>(12));
        run(new ConcurrentLinkedDeque<>());
    }

    static void run(Queue<Integer> queue) {
        for (int i = 1; i <= 500; i++) {
            try {
                note(step(queue));
            } catch (NoSuchElementException | IllegalStateException e) {
                note(e);
            }
            note(queue.size());
            if (i % 250 == 0) {
                System.out.println(digest + " " + queue);
            }
        }
    }
}
