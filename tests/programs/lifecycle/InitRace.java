/** One thread runs a class initializer; the others wait for it and see its result. */
public class InitRace {
    static int runs;

    static class Slow {
        static final int VALUE;

        static {
            runs++;
            try {
                Thread.sleep(20);
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
            VALUE = 42;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        int[] seen = new int[4];
        Thread[] threads = new Thread[seen.length];
        for (int i = 0; i < threads.length; i++) {
            int slot = i;
            threads[i] = new Thread(() -> seen[slot] = Slow.VALUE);
            threads[i].start();
        }
        for (Thread thread : threads) {
            thread.join();
        }
        System.out.println(runs + " run, seen " + java.util.Arrays.toString(seen));
    }
}
