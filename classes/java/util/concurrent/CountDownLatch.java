package java.util.concurrent;

import barebean.internal.collections.Checks;
import barebean.internal.concurrent.Outcome;
import barebean.internal.concurrent.Waits;

public class CountDownLatch {
    private final Outcome<Void> opened = new Outcome<>();
    private int count;

    public CountDownLatch(int count) {
        Checks.argument(count >= 0, "count < 0");
        this.count = count;
        opened.done = count == 0;
    }

    public void await() throws InterruptedException {
        Waits.checkInterrupt();
        opened.await(Waits.FOREVER);
    }

    public boolean await(long timeout, TimeUnit unit) throws InterruptedException {
        Waits.checkInterrupt();
        return opened.await(unit.toNanos(timeout));
    }

    public void countDown() {
        synchronized (opened) {
            if (count > 0 && --count == 0) {
                opened.set(null, null, false);
            }
        }
    }

    public long getCount() {
        return count;
    }

    public String toString() {
        return super.toString() + "[Count = " + count + "]";
    }
}
