package barebean.internal.net;

import barebean.internal.Shutdown;
import barebean.vm.Threads;
import barebean.vm.Vm;
import java.security.AccessController;
import java.security.PrivilegedAction;

/**
 * The lock that guards all of this package, the list of endpoints, and the thread that serves their timers.
 *
 * <p>Times are those of System.nanoTime. Nothing ticks: whoever sets a timer calls {@link #wakeBy}. A timer that is
 * cancelled or put off tells nobody, and costs one needless look at the list.
 *
 * <p>Any call may find the heap full. The stack's threads then drop the packet in hand, so the code takes its memory
 * before it changes what it knows.
 */
final class Stack implements Runnable {
    static final Object LOCK = new Object();
    static final long NEVER = Long.MAX_VALUE;
    static final long MILLISECOND = 1_000_000;
    static final long SECOND = 1000 * MILLISECOND;

    /** Above the program's threads, so that they do not hold up the peer, and below listeners. */
    static final int PRIORITY = Thread.MAX_PRIORITY - 2;

    /** Raised when the link or the address changes, when ARP ends a search, and when a socket is closed. */
    static final Signal CHANGES = new Signal();

    private static final Signal ALARM = new Signal();

    /** The newest comes first. One that is removed keeps its successor, so a loop may go on from it. */
    static Endpoint endpoints;

    private static long wakeAt = NEVER;
    private static boolean isStarted;

    private Stack() {}

    static void start() {
        if (!isStarted) {
            Shutdown.network = new Farewell();
            spawn(new Stack(), "network timers");
            isStarted = true;
        }
    }

    /** Starts a daemon that has nothing of its maker's, who may be a plug-in: no limits, no group and no loader. */
    @SuppressWarnings("removal")
    static void spawn(Runnable task, String name) {
        if (Vm.manager == null) {
            launch(task, name);
        } else {
            AccessController.doPrivileged((PrivilegedAction<Thread>) () -> launch(task, name));
        }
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

    /** For the stack's own threads, which nobody may interrupt. */
    static void pause(long nanos) {
        Thread.interrupted();
        Threads.park(nanos);
    }

    static void wakeBy(long time) {
        if (time < wakeAt) {
            ALARM.raise();
            wakeAt = time;
        }
    }

    /** Has the thread deliver what was looped back. */
    static void wake() {
        ALARM.raise();
    }

    /** Tells all that the address has changed, or that the link is back. */
    static void announce() {
        for (Endpoint endpoint = endpoints; endpoint != null; endpoint = endpoint.next) {
            endpoint.networkChanged();
        }
        CHANGES.raise();
    }

    @Override
    public void run() {
        while (true) {
            try {
                int ticket;
                long deadline;
                synchronized (LOCK) {
                    ticket = ALARM.ticket();
                    Ip.deliverLooped();
                    expireTimers();
                    deadline = wakeAt;
                }
                ALARM.await(ticket, deadline);
            } catch (VirtualMachineError heapIsFull) {
                wakeAt = 0;
                Threads.park(50 * MILLISECOND);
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
