package barebean.net;

/**
 * A topic and a payload, with the way they are delivered. It never changes. A new one has QoS 1, and is not retained.
 *
 * <pre>{@code
 * client.publish(new MqttMessage("garden/status", "online").retained());
 * }</pre>
 */
public final class MqttMessage {
    final String topic;
    final byte[] payload;

    /** As in the first byte of a PUBLISH packet. */
    final int flags;

    /**
     * Makes a message of text.
     *
     * @param topic the topic
     * @param text the payload, which is sent as UTF-8
     * @throws IllegalArgumentException if the topic is empty, or has a wildcard or is otherwise no
     *     {@linkplain MqttClient string of MQTT}
     */
    public MqttMessage(String topic, String text) {
        this(MqttTopics.checkName(topic), MqttPackets.encode(text), MqttPackets.QOS_1);
    }

    /**
     * Makes a message of bytes.
     *
     * @param topic the topic
     * @param payload the payload, which is copied
     * @throws IllegalArgumentException if the topic is empty, or has a wildcard or is otherwise no
     *     {@linkplain MqttClient string of MQTT}
     */
    public MqttMessage(String topic, byte[] payload) {
        this(MqttTopics.checkName(topic), payload.clone(), MqttPackets.QOS_1);
    }

    MqttMessage(String topic, byte[] payload, int flags) {
        this.topic = topic;
        this.payload = payload;
        this.flags = flags;
    }

    /**
     * {@return a copy that the broker will keep, and give to whoever subscribes later} One with an empty payload
     * removes what the broker kept.
     */
    public MqttMessage retained() {
        return new MqttMessage(topic, payload, flags | MqttPackets.RETAIN);
    }

    /**
     * {@return a copy with another quality of service}
     *
     * @param qos 0 to send it at most once, or 1 to send it until it is acknowledged
     * @throws IllegalArgumentException for any other number
     */
    public MqttMessage withQos(int qos) {
        return new MqttMessage(topic, payload, flags & ~MqttPackets.QOS_1 | checkQos(qos) * MqttPackets.QOS_1);
    }

    /** {@return the topic} */
    public String topic() {
        return topic;
    }

    /** {@return a copy of the payload} */
    public byte[] payload() {
        return payload.clone();
    }

    /** {@return the payload, read as UTF-8} */
    public String text() {
        return MqttPackets.decode(payload, 0, payload.length);
    }

    /** {@return the quality of service, 0 or 1} */
    public int qos() {
        return (flags & MqttPackets.QOS_1) == 0 ? 0 : 1;
    }

    /** {@return whether the broker is to keep it; of one that arrived, whether the broker had kept it from before} */
    public boolean isRetained() {
        return (flags & MqttPackets.RETAIN) != 0;
    }

    /** {@return whether its sender says that it may have been delivered before} */
    public boolean isDuplicate() {
        return (flags & MqttPackets.DUPLICATE) != 0;
    }

    /** {@return the topic, a space and the text} */
    @Override
    public String toString() {
        return topic + " " + text();
    }

    static int checkQos(int qos) {
        if (qos != 0 && qos != 1) {
            throw new IllegalArgumentException("QoS must be 0 or 1: " + qos);
        }
        return qos;
    }
}
