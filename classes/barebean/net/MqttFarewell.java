package barebean.net;

import barebean.internal.Shutdown;

/** At the program's end, delivers what open clients have queued, or says that it could not. */
final class MqttFarewell implements Runnable {
    private static MqttSession sessions;

    private MqttFarewell() {}

    static synchronized void add(MqttSession session) {
        if (Shutdown.messages == null) {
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

    @Override
    public void run() {
        for (MqttSession session; (session = take()) != null; ) {
            try {
                session.close(true);
            } catch (MqttException loss) {
                MqttDispatcher.print(session, loss.getMessage());
            }
        }
    }
}
