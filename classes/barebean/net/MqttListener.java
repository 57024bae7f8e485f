package barebean.net;

/** Receives the messages of an {@link MqttClient}'s subscription. */
@FunctionalInterface
public interface MqttListener {
    /**
     * Called for each message, in order of arrival. A message of QoS 1 is acknowledged only once this has ended.
     *
     * @param message the message
     * @throws Exception to the thread's uncaught-exception handler; the message counts as handled, and the client goes
     *     on
     */
    void onMessage(MqttMessage message) throws Exception;
}
