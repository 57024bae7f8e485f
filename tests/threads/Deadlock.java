/** Two threads take two locks in opposite orders, and main waits for one of them. */
public class Deadlock {
    static class Fork {}

    static class Knife {}

    static volatile int holding;

    static void dine(Object first, Object second) {
        synchronized (first) {
            holding++;
            while (holding < 2) {
                Thread.yield();
            }
            synchronized (second) {
                System.out.println("ate");
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Object fork = new Fork();
        Object knife = new Knife();
        Thread left = new Thread(() -> dine(fork, knife), "left");
        left.start();
        new Thread(() -> dine(knife, fork), "right").start();
        left.join();
    }
}
