package barebean.net;

import barebean.internal.Seeds;
import java.io.IOException;

/** The thread that connects, reads until the connection fails, waits a while and connects again. */
final class MqttReader extends MqttWorker {
    /** What ended the connection or the attempt, until that has been dealt with. */
    private Throwable cause;

    /** The longest that the last wait could have been, or 0 after a connection that lasted. */
    private int delayMillis;

    private boolean hasConnected;

    private MqttReader(MqttSession session) {
        super(session);
    }

    /** Moves a new session on, and returns its reader. */
    static MqttReader claim(MqttSession session) {
        MqttReader reader = new MqttReader(session);
        synchronized (session) {
            MqttClient.checkNew(session);
            session.phase = MqttSession.RUNNING;
        }
        return reader;
    }

    /** Makes the first attempt in the caller's thread. If that fails, the session is as new. */
    void connectFirst() throws IOException {
        try {
            connect();
        } catch (IOException | RuntimeException | Error e) {
            synchronized (session) {
                disconnect(e);
                session.phase = session.phase == MqttSession.RUNNING ? MqttSession.NEW : session.phase;
            }
            throw e;
        }
    }

    void startAll() {
        synchronized (session) {
            if (session.phase == MqttSession.CLOSED) {
                return;
            }
            try {
                MqttFarewell.add(session);
                start("MQTT reader", true);
                new MqttWriter(session).start("MQTT writer", true);
                session.dispatcher.start("MQTT listeners", false);
            } catch (RuntimeException | Error e) {
                session.end();
                throw e;
            }
        }
    }

    private void connect() throws IOException {
        MqttConnection connection = new MqttConnection(session);
        synchronized (session) {
            session.connection = connection;
            if (session.phase > MqttSession.DRAINING) {
                session.checkOpen();
            }
        }
        boolean hasSession = connection.open();
        synchronized (session) {
            if (session.phase > MqttSession.DRAINING) {
                session.checkOpen();
            }
            connection.openedAt = System.nanoTime();
            connection.heardAt = connection.openedAt;
            connection.wroteAt = connection.openedAt;
            connection.pingedAt = connection.openedAt;
            session.isConnected = true;
            session.failure = null;
            session.dispatcher.connected(hasSession && !hasConnected);
            hasConnected = true;
            session.notifyAll();
        }
    }

    @Override
    boolean step() {
        if (cause == null) {
            try {
                if (!session.isConnected) {
                    connect();
                }
                while (true) {
                    session.connection.readPacket();
                    session.heard();
                }
            } catch (IOException | RuntimeException | Error e) {
                cause = e;
            }
        }
        synchronized (session) {
            disconnect(cause);
            if (session.phase >= MqttSession.LEAVING) {
                session.end();
                return false;
            }
            session.dispatcher.failed(session.failure);
            giveUpRejected();
            backOff();
            cause = null;
            return session.phase < MqttSession.LEAVING;
        }
    }

    private void disconnect(Throwable thrown) {
        MqttConnection connection = session.connection;
        session.notifyAll();
        if (connection == null) {
            session.failure = thrown;
            return;
        }
        session.failure = connection.failure == null ? thrown : connection.failure;
        if (session.isConnected) {
            long age = (System.nanoTime() - connection.openedAt) / MqttSession.MILLISECOND;
            boolean isHangUp = session.failure instanceof IOException && !(session.failure instanceof MqttException);
            session.isConnected = false;
            session.outbox.rewind(isHangUp && age < session.settings.timeoutMillis);
            session.subscriptions.rewind();
            session.inbox.forgetIds();
            // A broker that accepts and soon hangs up, as it does to two clients of one name, gets no haste.
            delayMillis = age >= session.settings.longestDelayMillis ? 0 : delayMillis;
        }
        connection.hangUp();
        session.connection = null;
    }

    private void giveUpRejected() {
        MqttOutbox.Entry rejected = session.outbox.rejected();
        if (rejected != null && session.phase == MqttSession.RUNNING && session.hasRoom(MqttInbox.PROBLEM_COST)) {
            MqttException loss = new MqttException(MqttException.Reason.UNDELIVERED,
                    "gave up a message on " + MqttPackets.messageOf(rejected.packet).topic
                    + ", since the broker hangs up on it");
            loss.abandoned = rejected;
            session.inbox.addProblem(loss);
            session.outbox.removeRejected();
        }
    }

    /** The wait is random, so that boards that lost one broker do not all come back at once. A close cuts it short. */
    private void backOff() {
        MqttSettings settings = session.settings;
        delayMillis = delayMillis == 0 ? settings.firstDelayMillis
                : (int) Math.min(2L * delayMillis, settings.longestDelayMillis);
        int millis = delayMillis - ((int) Seeds.next() >>> 1) % (delayMillis / 2 + 1);
        long deadline = System.nanoTime() + millis * MqttSession.MILLISECOND;
        int phase = session.phase;
        while (System.nanoTime() < deadline && session.phase < MqttSession.LEAVING) {
            if (session.phase != phase && session.outbox.count > 0) {
                delayMillis = 0;
                return;
            }
            await(deadline);
        }
    }
}
