import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** The thread of a timer that nothing refers to runs the tasks that it has, and then ends. */
public class AbandonedTimers {
    static final BlockingQueue<Thread> RUNNERS = new LinkedBlockingQueue<>();

    static void report(Timer timer, long delay) {
        timer.schedule(new TimerTask() {
            @Override
            public void run() {
                RUNNERS.add(Thread.currentThread());
            }
        }, delay);
    }

    static void awaitEnd(Thread thread) throws InterruptedException {
        while (thread.isAlive()) {
            System.gc();
            thread.join(10);
        }
        System.out.println(thread.getName() + " ended, daemon " + thread.isDaemon());
    }

    public static void main(String[] args) throws InterruptedException {
        Timer kept = new Timer("kept");
        report(new Timer("busy"), 50);
        System.gc();
        awaitEnd(RUNNERS.take());

        Thread daemon = new Thread(() -> report(new Timer("made by a daemon"), 0));
        daemon.setDaemon(true);
        daemon.start();
        awaitEnd(RUNNERS.take());

        report(kept, 0);
        System.out.println(RUNNERS.take().getName());
        kept.cancel();
    }
}
