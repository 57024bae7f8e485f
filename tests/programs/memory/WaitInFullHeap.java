// test: heap 32k
// test: skip stress

/** A wait that ends while the heap is full gets its lock back, though another thread has used the lock meanwhile. */
public class WaitInFullHeap {
    static final Object LOCK = new Object();
    static final Object[] OTHERS = {new Object(), new Object(), new Object(), new Object()};
    static Object[] ballast;
    static volatile boolean finished;
    static volatile boolean heldAgain;

    static void fill() {
        for (int length = 1 << 16; length > 0;) {
            try {
                Object[] block = new Object[length];
                block[0] = ballast;
                ballast = block;
            } catch (OutOfMemoryError e) {
                length /= 4;
            }
        }
    }

    /** Holds enough locks that no monitor is spare, and lets the waiter run. */
    static void crowdOut(int depth, Thread waiter) {
        if (depth < OTHERS.length) {
            synchronized (OTHERS[depth]) {
                crowdOut(depth + 1, waiter);
            }
            return;
        }
        fill();
        waiter.setPriority(Thread.MAX_PRIORITY);
        while (!finished) {
            Thread.yield();
        }
        ballast = null;
    }

    public static void main(String[] args) throws InterruptedException {
        Thread waiter = new Thread(() -> {
            synchronized (LOCK) {
                try {
                    LOCK.wait();
                } catch (InterruptedException | OutOfMemoryError e) {
                    heldAgain = Thread.holdsLock(LOCK);
                }
                finished = true;
            }
        });
        waiter.start();
        while (waiter.getState() != Thread.State.WAITING) {
            Thread.yield();
        }
        waiter.setPriority(Thread.MIN_PRIORITY);
        synchronized (LOCK) {
            waiter.interrupt();
        }
        crowdOut(0, waiter);
        waiter.join();
        System.out.println(heldAgain);
    }
}
