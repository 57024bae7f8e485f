package barebean.net;

import barebean.internal.Guard;
import barebean.internal.Shutdown;
import barebean.vm.Vm;

/** At the program's end, delivers what open clients have queued, or says that it could not. */
final class MqttFarewell implements Runnable {
    /** What the clients of code that may not have shutdown hooks get in all, since it chooses their time-outs. */
    private static final long CONFINED_NANOS = 10_000 * MqttSession.MILLISECOND;

    private static MqttSession sessions;

    private MqttFarewell() {}

    static void add(MqttSession session) {
        session.isConfined = Vm.manager != null && !mayDelayEnd();
        enlist(session);
    }

    private static boolean mayDelayEnd() {
        try {
            Guard.checkRuntime("shutdownHooks");
            return true;
        } catch (SecurityException denied) {
            return false;
        }
    }

    private static synchronized void enlist(MqttSession session) {
        if (Shutdown.messages == null) {
            Shutdown.beforeHooks = MqttFarewell::excuseCaller;
            Shutdown.messages = new MqttFarewell();
        }
        remove(session);
        session.next = sessions;
        sessions = session;
    }

    static synchronized void remove(MqttSession session) {
        if (sessions == session) {
            sessions = session.next;
        }
        for (MqttSession each = sessions; each != null; each = each.next) {
            each.next = each.next == session ? session.next : each.next;
        }
        session.next = null;
    }

    private static synchronized MqttSession take() {
        MqttSession session = sessions;
        if (session != null) {
            remove(session);
        }
        return session;
    }

    /**
     * A listener that ends the program never returns, and so counts as having returned. Otherwise the broker would
     * repeat a command to restart at each start.
     */
    private static void excuseCaller() {
        MqttSession session = sessionOfCaller();
        if (session != null) {
            synchronized (session) {
                session.dispatcher.isExcused = true;
                session.dispatcher.finish();
            }
        }
    }

    private static synchronized MqttSession sessionOfCaller() {
        MqttSession session = sessions;
        while (session != null && !session.dispatcher.isCaller()) {
            session = session.next;
        }
        return session;
    }

    @Override
    public void run() {
        excuseCaller();
        long allowance = CONFINED_NANOS;
        for (MqttSession session; (session = take()) != null; ) {
            long start = System.nanoTime();
            session.lastDeadline = session.isConfined ? start + allowance : MqttSession.NEVER;
            try {
                session.close(true);
            } catch (MqttException loss) {
                MqttDispatcher.print(session, loss.getMessage());
            }
            allowance -= session.isConfined ? System.nanoTime() - start : 0;
        }
    }
}
