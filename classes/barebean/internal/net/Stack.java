package barebean.internal.net;

import barebean.internal.Shutdown;
import barebean.vm.Threads;
import barebean.vm.Vm;
import java.security.AccessController;
import java.security.PrivilegedAction;

/**
 * The list of endpoints, and the thread that serves their timers.
 *
 * <p>This class's lock guards all of the package, and the states of java.net's sockets. It is notified when the link or
 * the address changes, when ARP ends a search, and when a socket is closed.
 *
 * <p>Times are those of System.nanoTime. Nothing ticks: whoever sets a timer calls {@link #wakeBy}. A timer that is
 * cancelled or put off tells nobody, and costs one needless look at the list.
 *
 * <p>Any call, and any lock, may find the heap full, since stacks and monitors are in it. The stack's threads then drop
 * the packet in hand, so the code makes its calls before it changes what it knows. What comes after a change is only
 * sending, setting timers and waking threads, and {@link #review} makes up for those. No class has a static
 * initializer, since one that failed would leave it unusable for good.
 */
public final class Stack implements Runnable {
    static final long NEVER = Long.MAX_VALUE;
    static final long MILLISECOND = 1_000_000;
    static final long SECOND = 1000 * MILLISECOND;

    /** Above the program's threads, so that they do not hold up the peer, and below listeners. */
    static final int PRIORITY = Thread.MAX_PRIORITY - 2;

    /** Lets the program run, and perhaps free some memory. */
    private static final long REST_OF_FULL_HEAP = 50 * MILLISECOND;

    /** Parks between its rounds. Waking it takes no memory. */
    static Thread timers;

    /** Whether a full heap has broken off some work of the stack's threads. */
    static boolean isShaken;

    /** The newest comes first. One that is removed keeps its successor, so a loop may go on from it. */
    static Endpoint endpoints;

    private static long wakeAt;

    private Stack() {}

    static void start() {
        if (timers == null) {
            Ip.start();
            Shutdown.network = new Farewell();
            timers = spawn(new Stack(), "network timers");
        }
    }

    /** Starts a daemon that has nothing of its maker's, who may be a plug-in: no limits, no group and no loader. */
    @SuppressWarnings("removal")
    static Thread spawn(Runnable task, String name) {
        return Vm.manager == null ? launch(task, name)
                : AccessController.doPrivileged((PrivilegedAction<Thread>) () -> launch(task, name));
    }

    private static Thread launch(Runnable task, String name) {
        Thread thread = new Thread(task, name);
        Threads.disinherit(thread);
        thread.setDaemon(true);
        thread.setPriority(PRIORITY);
        thread.start();
        return thread;
    }

    static long deadline(int timeoutMillis) {
        return timeoutMillis == 0 ? NEVER : System.nanoTime() + timeoutMillis * MILLISECOND;
    }

    static void wakeBy(long time) {
        if (time < wakeAt) {
            wakeAt = time;
            Threads.unpark(timers);
        }
    }

    /** Has every endpoint and every waiting thread look at how things stand. */
    static void review(boolean hasNewWay) {
        Stack.class.notifyAll();
        for (Endpoint endpoint = endpoints; endpoint != null; endpoint = endpoint.next) {
            endpoint.raise();
            endpoint.review(hasNewWay);
        }
    }

    @Override
    public void run() {
        while (true) {
            try {
                long rest;
                Thread.interrupted();
                synchronized (Stack.class) {
                    if (isShaken) {
                        isShaken = false;
                        wakeAt = 0;
                        review(false);
                    }
                    expireTimers();
                    Ip.deliverLooped();
                    rest = wakeAt == NEVER ? 0 : Math.max(wakeAt - System.nanoTime(), 1);
                }
                Threads.park(rest);
            } catch (VirtualMachineError heapIsFull) {
                isShaken = true;
                // The first uses up a permit that the round itself may have left.
                Threads.park(1);
                Threads.park(REST_OF_FULL_HEAP);
            }
        }
    }

    private static void expireTimers() {
        long now = System.nanoTime();
        if (now >= wakeAt) {
            wakeAt = NEVER;
            for (Endpoint endpoint = endpoints; endpoint != null; endpoint = endpoint.next) {
                endpoint.tick(now);
            }
            Wire.tick(now);
            Fragments.tick(now);
        }
    }
}
