package barebean.net;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A failure of MQTT itself. Those of the network and of TLS keep their own classes. */
public final class MqttException extends IOException {
    private static final long serialVersionUID = 1L;

    /** What went wrong. Later versions may add to this list. */
    public enum Reason {
        /** The broker does not speak MQTT 3.1.1. */
        UNSUPPORTED_VERSION,
        /** The broker does not allow the client's identifier. */
        IDENTIFIER_REJECTED,
        /** The broker is out of service. */
        UNAVAILABLE,
        /** The user name or the password is wrong. */
        BAD_CREDENTIALS,
        /** The client may not connect. Some brokers say this of a wrong password too. */
        NOT_AUTHORIZED,
        /** The broker refused a subscription, which the client has forgotten. */
        SUBSCRIPTION_REFUSED,
        /** The broker sent something that MQTT forbids, and the client hung up. */
        PROTOCOL_ERROR,
        /** A message was not accepted, since it exceeds the queue; or one that arrived was skipped. */
        TOO_LARGE,
        /** A message arrived for no listener, and was skipped. */
        NO_LISTENER,
        /** A message was not accepted, since the queue stayed full. */
        QUEUE_FULL,
        /** The broker has not acknowledged some messages, which are still in the queue. */
        TIMED_OUT,
        /** The client has given up some messages, which {@link MqttException#undelivered} lists. */
        UNDELIVERED,
        /** The client is closed. */
        CLOSED
    }

    private final Reason reason;

    /** The first of a list. */
    transient MqttOutbox.Entry abandoned;

    MqttException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    MqttException(Reason reason, String message, Throwable cause) {
        super(cause == null ? message : message + " (" + cause.toString() + ")", cause);
        this.reason = reason;
    }

    /** {@return what went wrong} */
    public Reason reason() {
        return reason;
    }

    /**
     * {@return the messages that the client gave up, oldest first} The broker may have got some of them. The list is
     * empty unless the reason is {@link Reason#UNDELIVERED}, and lacks those whose copies
     * {@linkplain MqttClient#publish(MqttMessage) a listener dropped}.
     */
    public List<MqttMessage> undelivered() {
        List<MqttMessage> messages = new ArrayList<>();
        for (MqttOutbox.Entry entry = abandoned; entry != null; entry = entry.next) {
            messages.add(MqttPackets.messageOf(entry.packet));
        }
        return messages;
    }
}
