package barebean.net;

import java.io.IOException;

/** The thread that sends all but CONNECT: acknowledgements, subscriptions, pings, messages and DISCONNECT. */
final class MqttWriter extends MqttWorker {
    /** The one that it took a packet for, until that is written. */
    private MqttConnection connection;

    MqttWriter(MqttSession session) {
        super(session);
    }

    @Override
    boolean step() {
        boolean isLast = false;
        try {
            byte[] packet = awaitPacket();
            if (packet == null) {
                return false;
            }
            isLast = packet[0] == (byte) MqttPackets.DISCONNECT;
            connection.write(packet);
            if (isLast) {
                connection.endWriting();
            }
        } catch (IOException | RuntimeException | Error e) {
            if (connection == null) {
                pause();
                return true;
            }
            // What was taken may be lost, and only a new connection asks for it again.
            connection.failure = e;
            connection.hangUp();
        }
        return !isLast;
    }

    /** Null once the client is closed. */
    private byte[] awaitPacket() {
        synchronized (session) {
            if (connection != null) {
                connection.isWriting = false;
                connection = null;
                session.notifyAll();
            }
            while (session.phase != MqttSession.CLOSED) {
                long deadline = MqttSession.NEVER;
                if (session.isConnected && session.connection.failure == null) {
                    connection = session.connection;
                    // The broker must hear from the client, and the client from the broker.
                    deadline = Math.min(connection.wroteAt, Math.max(connection.heardAt, connection.pingedAt))
                            + 1000 * MqttSession.MILLISECOND * session.settings.keepAliveSeconds;
                    long now = System.nanoTime();
                    byte[] packet = choosePacket(now >= deadline);
                    if (packet != null) {
                        connection.pingedAt = now >= deadline ? now : connection.pingedAt;
                        connection.wroteAt = now;
                        connection.isWriting = true;
                        session.notifyAll();
                        return packet;
                    }
                    connection = null;
                }
                await(deadline);
            }
            return null;
        }
    }

    private byte[] choosePacket(boolean isPingDue) {
        if (isPingDue) {
            return MqttPackets.blank(MqttPackets.PINGREQ, 0);
        }
        byte[] request = session.subscriptions.next();
        if (request != null) {
            return request;
        }
        if (session.inbox.owesAcknowledgement() && !session.outbox.isUrgent()) {
            return MqttPackets.acknowledgement(session.inbox.nextAcknowledgement());
        }
        if (session.outbox.hasNext(session.subscriptions.areAnswered())) {
            return session.outbox.next();
        }
        boolean isDone = session.phase == MqttSession.LEAVING && !session.dispatcher.hasBegunEntry();
        return isDone ? MqttPackets.blank(MqttPackets.DISCONNECT, 0) : null;
    }
}
