package barebean.net;

import java.io.IOException;

/**
 * Carries the network's frames: an Ethernet controller, a serial line or a radio. {@link Network#use} takes one.
 *
 * <p>The network's own thread calls {@link #start} and then {@link #receive}, for ever. If either throws, it waits a
 * while and begins again with {@code start}. Any thread may call {@link #send} while that one waits in
 * {@code receive}, but only one at a time. A link may lose, repeat, reorder and damage frames.
 *
 * <p>A frame is an Ethernet header and its payload, without the preamble and the CRC. On a link that has no address
 * it is a bare IPv4 packet. In each buffer the IP header lies on a multiple of 4, so an Ethernet frame starts at offset
 * 2. At least 8 bytes lie beyond the longest frame, which the link may read or overwrite.
 */
public interface Link {
    /**
     * Makes the hardware ready, whatever state it is in.
     *
     * @return the six bytes of its Ethernet address, or null if it carries bare IPv4 packets to one peer
     * @throws IOException if it is missing or fails; sockets pass the message on
     */
    byte[] start() throws IOException;

    /** {@return the length of the longest IP packet, from 296 to 1,500} */
    default int mtu() {
        return 1500;
    }

    /**
     * Waits for the next frame. One that is too long is dropped.
     *
     * @param buffer receives the frame
     * @param offset where it starts
     * @param capacity its greatest length
     * @return its length; or 0 to say that a cable was plugged in, which makes DHCP check the address at once
     * @throws IOException if the hardware fails, and must be started again
     */
    int receive(byte[] buffer, int offset, int capacity) throws IOException;

    /**
     * Sends a frame, or drops it if the hardware cannot take it soon. An Ethernet frame has at least 60 bytes.
     *
     * @param buffer holds the frame, which must stay as it is
     * @param offset where it starts
     * @param length its length
     * @throws IOException if the hardware fails; the frame counts as lost
     */
    void send(byte[] buffer, int offset, int length) throws IOException;
}
