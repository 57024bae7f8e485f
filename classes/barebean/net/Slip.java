package barebean.net;

import barebean.Uart;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.Objects;

/**
 * IP packets on a serial line, framed as in RFC 1055, with no compression of headers.
 *
 * <pre>{@code
 * Network.use(new Slip(Uart.open("TX", "RX", 921_600)));
 * Network.setAddress("192.168.7.2/24", "192.168.7.1", null);
 * }</pre>
 *
 * <p>A packet that is too long or has a wrong escape is dropped, and the next one arrives whole. The framing has no
 * checksum, so other damage is left to those of IP, TCP and UDP.
 */
public final class Slip implements Link {
    private static final byte END = (byte) 0xC0;
    private static final byte ESC = (byte) 0xDB;
    private static final byte ESC_END = (byte) 0xDC;
    private static final byte ESC_ESC = (byte) 0xDD;

    private static final int SMALLEST_MTU = 296;
    private static final int LARGEST_MTU = 1500;
    /** A server may send DHCP messages of this length to any host, and libslirp does. */
    private static final int MTU_OF_SMALL_HEAP = 576;
    private static final int BUFFER_OF_SMALL_HEAP = 256;
    private static final int SMALL_HEAP = 8 * 1024;
    private static final int CHUNK = 32;

    private final InputStream input;
    private final OutputStream output;
    private final int mtu;
    /** What was read, of which the part from next to end has yet to be looked at. */
    private final byte[] chunk = new byte[CHUNK];
    private int next;
    private int end;

    /**
     * Uses a port, with packets of up to 1,500 bytes; or of 576, where the heap has less than 8 KiB.
     *
     * @param port the port, which the link keeps for itself
     */
    public Slip(Uart port) {
        this(port, Runtime.getRuntime().maxMemory() < SMALL_HEAP ? MTU_OF_SMALL_HEAP : LARGEST_MTU);
    }

    /**
     * Uses a port, and {@linkplain Uart#setReceiveBuffer grows its buffer} to hold what arrives while the
     * network sends a segment.
     *
     * @param port the port, which the link keeps for itself
     * @param mtu the length of the longest packet, from 296 to 1,500; the peer must have the same
     */
    public Slip(Uart port, int mtu) {
        this(port.input(), port.output(), mtu);
        port.setReceiveBuffer(Runtime.getRuntime().maxMemory() < SMALL_HEAP ? BUFFER_OF_SMALL_HEAP : mtu * 3 / 4);
    }

    /**
     * Uses a pair of streams. Each packet is flushed. The input's end is a failure of the link, but a time-out is not.
     *
     * @param input what the peer sends; a read of several bytes must wait only for the first
     * @param output leads to the peer
     * @param mtu the length of the longest packet, from 296 to 1,500; the peer must have the same
     */
    public Slip(InputStream input, OutputStream output, int mtu) {
        if (mtu < SMALLEST_MTU || mtu > LARGEST_MTU) {
            throw new IllegalArgumentException("the MTU must be from 296 to 1500, not " + mtu);
        }
        this.input = Objects.requireNonNull(input);
        this.output = Objects.requireNonNull(output);
        this.mtu = mtu;
    }

    @Override
    public byte[] start() {
        return null;
    }

    @Override
    public int mtu() {
        return mtu;
    }

    @Override
    public int receive(byte[] buffer, int offset, int capacity) throws IOException {
        int length = 0;
        boolean isEscaped = false;
        boolean isDamaged = false;
        while (true) {
            while (next == end) {
                fill();
            }
            byte value = chunk[next++];
            if (value == END) {
                if (length > 0 && !isDamaged && !isEscaped) {
                    return length;
                }
                length = 0;
                isEscaped = isDamaged = false;
                continue;
            }
            if (isEscaped) {
                isEscaped = false;
                isDamaged |= value != ESC_END && value != ESC_ESC;
                value = value == ESC_END ? END : ESC;
            } else if (value == ESC) {
                isEscaped = true;
                continue;
            }
            if (length < capacity) {
                buffer[offset + length++] = value;
            } else {
                isDamaged = true;
            }
        }
    }

    @Override
    public void send(byte[] buffer, int offset, int length) throws IOException {
        // This ends whatever noise the peer has heard since the last packet.
        output.write(END);
        int start = offset;
        int stop = offset + length;
        for (int i = offset; i < stop; i++) {
            byte value = buffer[i];
            if (value == END || value == ESC) {
                output.write(buffer, start, i - start);
                output.write(ESC);
                output.write(value == END ? ESC_END : ESC_ESC);
                start = i + 1;
            }
        }
        output.write(buffer, start, stop - start);
        output.write(END);
        output.flush();
    }

    private void fill() throws IOException {
        int count;
        try {
            count = input.read(chunk, 0, CHUNK);
        } catch (InterruptedIOException e) {
            // A quiet line is no failure. A stream that heeds interrupts must not meet the same one again.
            Thread.interrupted();
            return;
        }
        if (count < 0) {
            throw new EOFException("the serial line has ended");
        }
        next = 0;
        end = count;
    }
}
