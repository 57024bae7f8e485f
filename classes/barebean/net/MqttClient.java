package barebean.net;

import java.io.Closeable;
import java.io.IOException;
import java.util.Objects;
import java.util.function.Consumer;
import javax.net.ssl.SSLSocketFactory;

/**
 * A client of MQTT 3.1.1, with QoS 0 and 1.
 *
 * <pre>{@code
 * MqttClient client = new MqttClient("broker.local", 1883, "garden");
 * client.subscribe("garden/valve", message -> valve.set(message.text().equals("open")));
 * client.start();
 * client.publish("garden/moisture", "41");
 * }</pre>
 *
 * <p>It connects again whenever the connection fails, subscribes again, and sends again what the broker has not
 * acknowledged. So a message of QoS 1 may arrive twice. Any thread may call any method. The settings must come before
 * {@link #connect} or {@link #start}; afterwards they throw {@link IllegalStateException}.
 *
 * <p>All listeners run in one thread, and may call the client. A slow one holds up later messages, but not the
 * connection. That thread keeps the program alive until the client is closed. The client's threads have the priority
 * of the one that started it.
 *
 * <p>A string of MQTT has at most 65,535 bytes of UTF-8, and no control character, non-character or lone surrogate.
 */
public final class MqttClient implements Closeable {
    /** Told of each connection. */
    @FunctionalInterface
    public interface ConnectListener {
        /**
         * Called once the broker has accepted the client.
         *
         * @throws Exception to the thread's uncaught-exception handler; the client goes on
         */
        void onConnect() throws Exception;
    }

    private final MqttSession session = new MqttSession();

    /**
     * Makes a client that is not connected yet.
     *
     * @param host the broker's name or address, which is looked up for each connection
     * @param port its port: by custom 1883, or 8883 for {@linkplain #useTls() TLS}
     * @param identifier the name of this client, which no other of that broker may have; or an empty string, to have
     *     the broker choose one and keep no session
     * @throws IllegalArgumentException if the port is out of range, or the identifier is no string of MQTT
     */
    public MqttClient(String host, int port, String identifier) {
        session.settings.host = Objects.requireNonNull(host);
        session.settings.port = checkRange(port, 0xffff, "the port");
        session.settings.identifier = MqttTopics.checkString(identifier, "the identifier");
        session.settings.isClean = identifier.isEmpty();
    }

    /**
     * Connects by TLS, and checks the broker's certificate and name against the default authorities: those of
     * {@code --ca}.
     *
     * @return this
     */
    public MqttClient useTls() {
        settings().encryption = new MqttSettings.Encryption(null);
        return this;
    }

    /**
     * Connects by TLS, and checks the broker's name.
     *
     * @param factory decides whom to trust, and which certificate to show
     * @return this
     */
    public MqttClient useTls(SSLSocketFactory factory) {
        settings().encryption = new MqttSettings.Encryption(Objects.requireNonNull(factory));
        return this;
    }

    /**
     * Sets a user name and a password. Without TLS, whoever sees the traffic can read them.
     *
     * @param user the name
     * @param password the password, which is sent as UTF-8, or null for none
     * @return this
     * @throws IllegalArgumentException if the name is no string of MQTT, or the password has more than 65,535 bytes
     */
    public MqttClient setLogin(String user, String password) {
        byte[] bytes = password == null ? null : MqttPackets.encode(password);
        MqttTopics.checkLength(bytes == null ? 0 : bytes.length, "the password");
        settings().user = MqttTopics.checkString(user, "the user name");
        settings().password = bytes;
        return this;
    }

    /**
     * Sets what the broker publishes whenever a connection ends other than by {@link #close}.
     *
     * @param will the message
     * @return this
     * @throws IllegalArgumentException if its payload has more than 65,535 bytes
     */
    public MqttClient setWill(MqttMessage will) {
        MqttTopics.checkLength(will.payload.length, "the will");
        settings().will = will;
        return this;
    }

    /**
     * Has the broker forget the client whenever a connection ends, so that the client misses what is published while it
     * is away. Otherwise the broker keeps its subscriptions, and their messages of QoS 1, even while the board is off.
     *
     * @return this
     */
    public MqttClient useCleanSession() {
        settings().isClean = true;
        return this;
    }

    /**
     * Sets how long the connection may be quiet before the client pings. A broker that has been silent for this time
     * and the {@linkplain #setTimeout time-out} together, or has left a write stuck as long, counts as dead.
     *
     * @param seconds from 1 to 65,535; 60 by default
     * @return this
     * @throws IllegalArgumentException if it is out of range
     */
    public MqttClient setKeepAlive(int seconds) {
        settings().keepAliveSeconds = checkRange(seconds, 0xffff, "the keep-alive");
        return this;
    }

    /**
     * Sets how long the client waits for the broker: in each step of connecting, for an answer, and for room in the
     * queue.
     *
     * @param millis at least 1; 10,000 by default
     * @return this
     * @throws IllegalArgumentException if it is less
     */
    public MqttClient setTimeout(int millis) {
        settings().timeoutMillis = checkRange(millis, Integer.MAX_VALUE, "the time-out");
        return this;
    }

    /**
     * Sets the wait before connecting again. It doubles with each failure, and a random part of up to half is left
     * out. It starts from the first again after a connection that lasted as long as the longest.
     *
     * @param firstMillis at least 1; 1,000 by default
     * @param longestMillis at least the first; 60,000 by default
     * @return this
     * @throws IllegalArgumentException if one is less
     */
    public MqttClient setReconnectDelay(int firstMillis, int longestMillis) {
        settings().firstDelayMillis = checkRange(firstMillis, longestMillis, "the first delay");
        settings().longestDelayMillis = longestMillis;
        return this;
    }

    /**
     * Sets the size of the queue in which messages wait for the broker. Each counts for its topic, its payload and 48
     * bytes more. The queue takes heap only for what is in it.
     *
     * @param bytes from 1 to 268,435,455; 4,096 by default
     * @return this
     * @throws IllegalArgumentException if it is out of range
     */
    public MqttClient setQueueLimit(int bytes) {
        settings().queueLimit = checkRange(bytes, MqttPackets.LONGEST_REST, "the limit");
        return this;
    }

    /**
     * Sets the size of the largest message that the client takes. A larger one is skipped, acknowledged and reported as
     * a {@linkplain #onProblem problem}. Messages that wait for the listeners take up to twice as much heap.
     *
     * @param bytes of topic and payload together, from 1 to 268,435,455; 2,048 by default
     * @return this
     * @throws IllegalArgumentException if it is out of range
     */
    public MqttClient setIncomingLimit(int bytes) {
        settings().incomingLimit = checkRange(bytes, MqttPackets.LONGEST_REST, "the limit");
        return this;
    }

    /**
     * Sets what to do after each connection, such as publishing the opposite of the will.
     *
     * @param listener the listener
     * @return this
     */
    public MqttClient onConnect(ConnectListener listener) {
        settings().connectListener = Objects.requireNonNull(listener);
        return this;
    }

    /**
     * Sets who is told of failures that no call could throw: a connection that was lost or refused, a subscription that
     * was refused later, and a message that was skipped or given up. Without this, they are printed on
     * {@code System.err}. Of the connection's failures while a listener is busy, only the latest is told.
     *
     * @param listener gets an {@link MqttException}, or the exception of the network or of TLS
     * @return this
     */
    public MqttClient onProblem(Consumer<? super IOException> listener) {
        settings().problemListener = Objects.requireNonNull(listener);
        return this;
    }

    /**
     * Connects, waits for the subscriptions as {@link #subscribe} does, and keeps the client connected from then on.
     * If this throws, the client is as it was, and may be told to connect again.
     *
     * @throws IOException if the first attempt fails; an {@link MqttException} if the broker refuses it
     * @throws IllegalStateException if the client has been started or closed
     */
    public void connect() throws IOException {
        MqttReader reader = MqttReader.claim(session);
        reader.connectFirst();
        reader.startAll();
        session.awaitAnswer(null);
    }

    /**
     * Returns at once, and connects in the background for as long as it takes. This suits a board that may start before
     * its broker does. Each failure is a {@linkplain #onProblem problem}.
     *
     * @throws IllegalStateException if the client has been started or closed
     */
    public void start() {
        MqttReader.claim(session).startAll();
    }

    /** {@return whether the broker has accepted a connection, which is not known to have failed} */
    public boolean isConnected() {
        synchronized (session) {
            return session.isConnected;
        }
    }

    /**
     * Publishes text as UTF-8, with QoS 1.
     *
     * @param topic the topic
     * @param text the payload
     * @throws MqttException as {@link #publish(MqttMessage)} does
     * @throws IllegalArgumentException if the topic is empty, has a wildcard or is no string of MQTT
     */
    public void publish(String topic, String text) throws MqttException {
        session.publish(new MqttMessage(topic, text));
    }

    /**
     * Puts a message in the queue, whether or not the client is connected. Messages leave in order. One of QoS 1 stays
     * until the broker acknowledges it, or an {@link MqttException} hands it back as undelivered.
     *
     * <p>If the queue is full, this waits for room until the time-out or an interrupt; but not before the client is
     * started.
     *
     * <p>What a listener publishes is sent before its own message is acknowledged. If more messages wait for the
     * listeners than the client can hold, no acknowledgement can get through to free the queue. A listener then makes
     * room by dropping the copies of what listeners have sent already, or else exceeds the limit by one message. Should
     * the connection fail before those are acknowledged, their number is a {@linkplain #onProblem problem}, and a
     * broker that keeps the session sends the messages that caused them again.
     *
     * @param message the message
     * @throws MqttException if the message was not accepted: it is larger than the queue, the queue stayed full, or the
     *     client is closed
     */
    public void publish(MqttMessage message) throws MqttException {
        session.publish(message);
    }

    /** {@return how many messages are in the queue, waiting to be sent or acknowledged} */
    public int queued() {
        synchronized (session) {
            return session.outbox.count + session.outbox.shed;
        }
    }

    /**
     * Waits until the broker has acknowledged all messages of QoS 1 that were published so far.
     *
     * @throws MqttException if the client is closed; or if they stay in the queue, since the broker took none for the
     *     length of the time-out, the thread was interrupted, or a listener would wait behind its own messages
     */
    public void flush() throws MqttException {
        session.flush();
    }

    /**
     * Subscribes with QoS 1.
     *
     * @param filter as for {@link #subscribe(String, int, MqttListener)}
     * @param listener gets the messages
     * @throws MqttException if the broker refuses, or the client is closed
     * @throws IllegalArgumentException if the filter is malformed
     */
    public void subscribe(String filter, MqttListener listener) throws MqttException {
        subscribe(filter, 1, listener);
    }

    /**
     * Subscribes, on this connection and on every later one. This replaces an earlier subscription to the same filter.
     * A message goes to the listener of each filter that matches it.
     *
     * <p>While the client is connected, this waits for the broker's answer: until the time-out or an interrupt, or
     * until the answer is held up by messages that the listeners have yet to take. A refusal after that is a
     * {@linkplain #onProblem problem}.
     *
     * @param filter a topic, in which a level of {@code +} stands for any one, and a last level of {@code #} for any
     *     number
     * @param qos the highest QoS that messages shall come with, 0 or 1
     * @param listener gets the messages
     * @throws MqttException if the broker refuses, or the client is closed
     * @throws IllegalArgumentException if the filter is malformed, or the QoS is another
     */
    public void subscribe(String filter, int qos, MqttListener listener) throws MqttException {
        session.subscribe(MqttTopics.checkFilter(filter), MqttMessage.checkQos(qos), Objects.requireNonNull(listener));
    }

    /**
     * Ends a subscription, which may also be one that the broker has kept from an earlier run. Its listener gets no
     * more messages, but for one that is under way. This waits as {@code subscribe} does.
     *
     * @param filter the very filter of the subscription
     * @throws MqttException if the client is closed
     * @throws IllegalArgumentException if the filter is malformed
     */
    public void unsubscribe(String filter) throws MqttException {
        session.subscribe(MqttTopics.checkFilter(filter), 0, null);
    }

    /**
     * Lets a listener that is under way finish, delivers the queue, and disconnects so that the broker drops the will.
     * Each of these is given up after a time-out with no progress. Messages that no listener has begun stay
     * unacknowledged. Closing again does nothing.
     *
     * <p>{@code System.exit} and {@code Board.reset} do the same to an open client, except that the broker publishes
     * the will. They print on {@code System.err} how many messages were left.
     *
     * @throws MqttException if messages were left, which {@link MqttException#undelivered} lists; the client is closed
     */
    @Override
    public void close() throws MqttException {
        session.close(false);
    }

    private MqttSettings settings() {
        synchronized (session) {
            checkNew(session);
            return session.settings;
        }
    }

    static void checkNew(MqttSession session) {
        if (session.phase != MqttSession.NEW) {
            throw new IllegalStateException("the client has been started or closed");
        }
    }

    private static int checkRange(int value, int most, String what) {
        if (value < 1 || value > most) {
            throw new IllegalArgumentException(what + " must be from 1 to " + most + ": " + value);
        }
        return value;
    }
}
