/**
 * What a board's network has beyond {@code java.net}: its {@linkplain barebean.net.Network address}, its
 * {@linkplain barebean.net.Link links}, the time of day, and MQTT.
 */
package barebean.net;
