package barebean.net;

import barebean.internal.Encoding;

/**
 * Makes the packets of MQTT 3.1.1. Each is a byte of type and flags, the length of the rest in groups of seven bits,
 * and the rest. A field has its length before it, in two bytes.
 */
final class MqttPackets {
    // First bytes.
    static final int CONNECT = 0x10;
    static final int CONNACK = 0x20;
    static final int PUBLISH = 0x30;
    static final int PUBACK = 0x40;
    static final int SUBSCRIBE = 0x82;
    static final int SUBACK = 0x90;
    static final int UNSUBSCRIBE = 0xa2;
    static final int UNSUBACK = 0xb0;
    static final int PINGREQ = 0xc0;
    static final int PINGRESP = 0xd0;
    static final int DISCONNECT = 0xe0;

    // The flags of PUBLISH.
    static final int RETAIN = 1;
    static final int QOS_1 = 2;
    static final int QOS_2 = 4;
    static final int DUPLICATE = 8;

    /** In SUBACK, in place of a QoS. */
    static final int REFUSED = 0x80;

    static final int LONGEST_REST = (1 << 28) - 1;

    // The flags of CONNECT.
    private static final int CLEAN_SESSION = 0x02;
    private static final int HAS_WILL = 0x04;
    private static final int WILL_QOS_1 = 0x08;
    private static final int WILL_RETAIN = 0x20;
    private static final int HAS_PASSWORD = 0x40;
    private static final int HAS_USER = 0x80;

    private static final int VERSION = 4;

    private MqttPackets() {}

    static byte[] connect(MqttSettings settings) {
        MqttMessage will = settings.will;
        int flags = (settings.isClean ? CLEAN_SESSION : 0)
                | (will == null ? 0 : HAS_WILL | will.qos() * WILL_QOS_1 | (will.isRetained() ? WILL_RETAIN : 0))
                | (settings.user == null ? 0 : HAS_USER) | (settings.password == null ? 0 : HAS_PASSWORD);
        byte[][] fields = {encode(settings.identifier), will == null ? null : encode(will.topic),
            will == null ? null : will.payload, settings.user == null ? null : encode(settings.user),
            settings.password};
        int rest = 10;
        for (byte[] field : fields) {
            rest += field == null ? 0 : 2 + field.length;
        }
        byte[] packet = blank(CONNECT, rest);
        int at = putField(packet, packet.length - rest, encode("MQTT"));
        at = putShort(packet, putShort(packet, at, VERSION << 8 | flags), settings.keepAliveSeconds);
        for (byte[] field : fields) {
            at = field == null ? at : putField(packet, at, field);
        }
        return packet;
    }

    /** {@link #identify} completes one of QoS 1. */
    static byte[] publish(MqttMessage message, byte[] topic) {
        int length = message.payload.length;
        int rest = 2 + topic.length + 2 * message.qos() + length;
        byte[] packet = blank(PUBLISH | message.flags & ~DUPLICATE, rest);
        putField(packet, packet.length - rest, topic);
        System.arraycopy(message.payload, 0, packet, packet.length - length, length);
        return packet;
    }

    static void identify(byte[] publish, int id) {
        int at = restOf(publish);
        putShort(publish, at + 2 + shortAt(publish, at), id);
    }

    /** What {@link #publish} was given. */
    static MqttMessage messageOf(byte[] publish) {
        int at = restOf(publish);
        int length = shortAt(publish, at);
        byte[] payload = new byte[publish.length - at - 2 - length - ((publish[0] & QOS_1) == 0 ? 0 : 2)];
        System.arraycopy(publish, publish.length - payload.length, payload, 0, payload.length);
        String topic = decode(publish, at + 2, length);
        return new MqttMessage(topic, payload, publish[0] & (QOS_1 | RETAIN));
    }

    /** SUBSCRIBE or UNSUBSCRIBE. */
    static byte[] request(int type, int id, String filter, int qos) {
        byte[] field = encode(filter);
        int rest = (type == SUBSCRIBE ? 5 : 4) + field.length;
        byte[] packet = blank(type, rest);
        int end = putField(packet, putShort(packet, packet.length - rest, id), field);
        if (type == SUBSCRIBE) {
            packet[end] = (byte) qos;
        }
        return packet;
    }

    static byte[] acknowledgement(int id) {
        byte[] packet = blank(PUBACK, 2);
        putShort(packet, 2, id);
        return packet;
    }

    /** A packet whose rest is zeros. */
    static byte[] blank(int first, int rest) {
        int groups = 1;
        while (rest >> 7 * groups != 0) {
            groups++;
        }
        byte[] packet = new byte[1 + groups + rest];
        packet[0] = (byte) first;
        for (int i = 1; i <= groups; i++, rest >>= 7) {
            packet[i] = (byte) (i < groups ? rest | 0x80 : rest);
        }
        return packet;
    }

    static byte[] encode(String text) {
        return Encoding.encodeAs(Encoding.UTF_8, text);
    }

    static String decode(byte[] bytes, int at, int length) {
        return Encoding.decodeAs(Encoding.UTF_8, bytes, at, length);
    }

    private static int restOf(byte[] packet) {
        int at = 1;
        while (packet[at] < 0) {
            at++;
        }
        return at + 1;
    }

    private static int shortAt(byte[] packet, int at) {
        return (packet[at] & 0xff) << 8 | packet[at + 1] & 0xff;
    }

    private static int putShort(byte[] packet, int at, int value) {
        packet[at] = (byte) (value >> 8);
        packet[at + 1] = (byte) value;
        return at + 2;
    }

    private static int putField(byte[] packet, int at, byte[] field) {
        System.arraycopy(field, 0, packet, putShort(packet, at, field.length), field.length);
        return at + 2 + field.length;
    }
}
