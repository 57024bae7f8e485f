package barebean.net;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;

/** One connection to the broker: its handshake, and the parser of what comes over it. */
final class MqttConnection {
    private static final String[] REFUSALS = {"it does not speak MQTT 3.1.1",
        "it does not allow the client's identifier", "it is unavailable",
        "the user name or the password is wrong", "the client is not authorized; check the user name and the password"};

    private static final int SKIPPING_BYTES = 128;

    private final MqttSession session;
    private final MqttSettings settings;

    /** The one below TLS, since closing that never waits for a write. */
    private final Socket socket = new Socket();
    private final byte[] scratch = new byte[2];
    private InputStream in;
    private OutputStream out;

    // The session's lock guards these. The times are those of System.nanoTime.
    long openedAt;
    long heardAt;
    long wroteAt;
    long pingedAt;
    boolean isWriting;

    /** Why a write failed. */
    volatile Throwable failure;

    MqttConnection(MqttSession session) {
        this.session = session;
        settings = session.settings;
    }

    /** Returns whether the broker had a session for this client. */
    boolean open() throws IOException {
        if (settings.encryption != null) {
            settings.encryption.check();
        }
        socket.connect(new InetSocketAddress(settings.host, settings.port), settings.timeoutMillis);
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(settings.timeoutMillis);
        Socket carrier = settings.encryption == null ? socket
                : settings.encryption.secure(socket, settings.host, settings.port);
        in = carrier.getInputStream();
        out = carrier.getOutputStream();
        write(MqttPackets.connect(settings));
        require(readByte() == MqttPackets.CONNACK && readLength() == 2, "no CONNACK; is this MQTT's port?");
        int flags = readByte();
        int code = readByte();
        require(flags <= 1 && code <= REFUSALS.length, "a malformed CONNACK");
        if (code != 0) {
            // The first reasons are in the order of the codes.
            throw new MqttException(MqttException.Reason.values()[code - 1],
                    "the broker refused to connect: " + REFUSALS[code - 1]);
        }
        carrier.setSoTimeout(settings.patienceMillis());
        return flags == 1;
    }

    void write(byte[] packet) throws IOException {
        out.write(packet);
        out.flush();
    }

    /**
     * The broker then closes. Closing first, with bytes unread, would reset the connection and might lose DISCONNECT.
     */
    void endWriting() throws IOException {
        socket.shutdownOutput();
    }

    /** Wakes whoever reads or writes. */
    void hangUp() {
        try {
            socket.close();
        } catch (IOException e) {
            // It is of no more use either way.
        }
    }

    void readPacket() throws IOException {
        int first = readByte();
        int rest = readLength();
        if ((first & 0xf0) == MqttPackets.PUBLISH) {
            readMessage(first & 0x0f, rest);
        } else if (first == MqttPackets.PUBACK && rest == 2) {
            session.acknowledged(readId());
        } else if (first == MqttPackets.UNSUBACK && rest == 2) {
            session.answered(readId(), false);
        } else if (first == MqttPackets.SUBACK && rest == 3) {
            int id = readId();
            int code = readByte();
            require(code <= 2 || code == MqttPackets.REFUSED, "a malformed SUBACK");
            session.answered(id, code == MqttPackets.REFUSED);
        } else {
            require(first == MqttPackets.PINGRESP && rest == 0, "a packet of a wrong type or length");
        }
    }

    private void readMessage(int flags, int rest) throws IOException {
        boolean hasId = (flags & MqttPackets.QOS_1) != 0;
        int size = rest - (hasId ? 4 : 2);
        require((flags & MqttPackets.QOS_2) == 0, "a message with a QoS above 1");
        require(size > 0, "a message with no topic");
        int topicLength = readShort();
        require(topicLength <= size, "a topic that is longer than its message");
        boolean fits = size <= settings.incomingLimit;
        int cost = fits ? size + MqttSettings.OVERHEAD : MqttInbox.PROBLEM_COST;
        if (!session.awaitRoom(cost)) {
            skip(rest - 2);
            return;
        }

        String topic = "a long topic";
        if (topicLength <= (fits ? size : SKIPPING_BYTES)) {
            topic = MqttTopics.decodeName(read(new byte[topicLength], topicLength));
            require(topic != null, "an invalid topic");
        } else {
            skip(topicLength);
        }
        int id = hasId ? readId() : 0;
        int length = size - topicLength;
        MqttInbox.Entry entry = new MqttInbox.Entry();
        if (fits) {
            entry.message = new MqttMessage(topic, read(new byte[length], length), flags);
        } else {
            // Hanging up would only have the broker send it again.
            skip(length);
            entry.problem = new MqttException(MqttException.Reason.TOO_LARGE,
                    "skipped a message of " + size + " bytes on " + topic + "; see setIncomingLimit");
        }
        session.received(entry, id, cost);
    }

    private int readLength() throws IOException {
        int length = 0;
        for (int shift = 0, group = 0x80; group >= 0x80; shift += 7) {
            require(shift < 28, "a malformed length");
            group = readByte();
            length |= (group & 0x7f) << shift;
        }
        return length;
    }

    private int readId() throws IOException {
        int id = readShort();
        require(id != 0, "a packet identifier of 0");
        return id;
    }

    private int readByte() throws IOException {
        return read(scratch, 1)[0] & 0xff;
    }

    private int readShort() throws IOException {
        return (read(scratch, 2)[0] & 0xff) << 8 | scratch[1] & 0xff;
    }

    private void skip(int length) throws IOException {
        byte[] waste = new byte[SKIPPING_BYTES];
        for (; length > 0; length -= waste.length) {
            read(waste, Math.min(length, waste.length));
        }
    }

    private byte[] read(byte[] bytes, int length) throws IOException {
        for (int at = 0, count; at < length; at += count) {
            try {
                count = in.read(bytes, at, length - at);
            } catch (SocketTimeoutException e) {
                throw new SocketTimeoutException("the broker does not answer");
            }
            if (count < 0) {
                throw new EOFException("the broker closed the connection");
            }
        }
        return bytes;
    }

    private static void require(boolean isRight, String fault) throws MqttException {
        if (!isRight) {
            throw new MqttException(MqttException.Reason.PROTOCOL_ERROR, "the broker sent " + fault);
        }
    }
}
