package barebean;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.Objects;

/**
 * A serial port with 8 data bits, as a pair of streams. The console is not one of these: it is
 * {@code System.in} and {@code System.out}, and only the two methods with its name apply to it.
 *
 * <p>An interrupt moves bytes between the wire and two buffers, so up to {@value #RECEIVE_BUFFER} bytes wait
 * while the program is busy, or as many as {@link #setReceiveBuffer} asks for. Closing the port, or either
 * stream, makes a thread that waits in them throw an {@link IOException}.
 */
public final class Uart extends Resource {
    /** How many received bytes can wait to be read, unless a program asks for more. */
    public static final int RECEIVE_BUFFER = 128;

    /** The check bit that follows each byte. */
    public enum Parity {
        /** No check bit. */
        NONE,
        /** Makes the number of ones even. */
        EVEN,
        /** Makes the number of ones odd. */
        ODD
    }

    private static final long NO_DEADLINE = Long.MAX_VALUE;

    private final InputStream input = new Input();
    private final OutputStream output = new Output();
    /** Twice the time in which the buffer and the chip's own queue drain, and some to spare. */
    private final long sendingNanos;
    private int readTimeoutMillis;

    private Uart(String tx, String rx, int baud, int parity, int stopBits) {
        super("UART on " + (tx == null ? rx : rx == null ? tx : tx.concat(" and ").concat(rx)));
        if (baud <= 0 || stopBits < 1 || stopBits > 2 || tx == null && rx == null) {
            throw new IllegalArgumentException("a UART needs a pin, a positive rate, and 1 or 2 stop bits");
        }
        sendingNanos = (250 + 2 * 64 * 12 * 1000 / baud) * Hal.NANOS_PER_MILLI;
        String setting = baud + " baud, 8" + "NEO".charAt(parity) + stopBits;
        Pins.claim(this, Hal.UART, tx, rx);
        checkOpened(start(baud, parity, stopBits), setting);
    }

    /**
     * Opens the port on the board's pins {@code "TX"} and {@code "RX"}, with no parity and one stop bit.
     *
     * @param baud bits per second
     * @return the port
     * @throws HardwareException if the pins are in use, or the port cannot come within 3% of the rate
     */
    public static Uart open(int baud) {
        return open("TX", "RX", baud);
    }

    /**
     * Opens a port with no parity and one stop bit.
     *
     * @param tx the pin that sends, or null for none
     * @param rx the pin that receives, or null for none
     * @param baud bits per second
     * @return the port
     * @throws HardwareException if the pins are wrong or in use, or it cannot come within 3% of the rate
     */
    public static Uart open(String tx, String rx, int baud) {
        return new Uart(tx, rx, baud, 0, 1);
    }

    /**
     * Opens a port.
     *
     * @param tx the pin that sends, or null for none
     * @param rx the pin that receives, or null for none
     * @param baud bits per second
     * @param parity the check bit
     * @param stopBits 1 or 2
     * @return the port
     * @throws HardwareException if the pins are wrong or in use, or the port lacks that rate or format
     */
    public static Uart open(String tx, String rx, int baud, Parity parity, int stopBits) {
        return new Uart(tx, rx, baud, parity.ordinal(), stopBits);
    }

    /** {@return the received bytes; a read waits for the first one, and the stream never ends} */
    public InputStream input() {
        return input;
    }

    /** {@return the bytes to send; a write waits only for room, and a flush until all have left} */
    public OutputStream output() {
        return output;
    }

    /**
     * Limits how long later reads wait. One that gets nothing in time throws an
     * {@link InterruptedIOException}, and the port stays usable.
     *
     * @param millis the limit, or 0 for none
     */
    public void setReadTimeout(int millis) {
        if (millis < 0) {
            throw new IllegalArgumentException("negative timeout: " + millis);
        }
        readTimeoutMillis = millis;
    }

    /**
     * Lets at least this many received bytes wait. Those that wait already are kept.
     *
     * <p>The size is rounded up to a power of two. A buffer never shrinks, and its memory leaves the heap for
     * good: it serves this controller again whenever that is opened.
     *
     * @param bytes how many arrive in the longest time that the program does not read
     * @throws OutOfMemoryError if the heap lacks the room
     */
    public void setReceiveBuffer(int bytes) {
        if (!growBuffer(bufferSize(bytes))) {
            throw closed();
        }
    }

    /**
     * Does for {@code System.in} what {@link #setReceiveBuffer} does for a port.
     *
     * @param bytes how many arrive in the longest time that the program does not read
     * @throws OutOfMemoryError if the heap lacks the room
     */
    public static void setConsoleBuffer(int bytes) {
        growConsoleBuffer(bufferSize(bytes));
    }

    /**
     * {@return how much input {@code System.in} has lost: one for each byte that found its buffer full or was
     * damaged, and one for each overrun, in which the chip loses an unknown number}
     */
    public static native int consoleReceiveErrors();

    /** No board has a heap of a gibibyte, so asking for more fails in the same way as asking for that. */
    private static int bufferSize(int bytes) {
        if (bytes <= 0) {
            throw new IllegalArgumentException("a buffer needs a positive size, not " + bytes);
        }
        int size = 1;
        while (size < bytes && size < 1 << 30) {
            size *= 2;
        }
        return size;
    }

    /** {@return how often input was lost: once for each damaged byte, and once for each overrun} */
    public int receiveErrors() {
        int count = countErrors();
        if (count < 0) {
            throw closed();
        }
        return count;
    }

    /** Sends what is still buffered, and frees the pins. */
    @Override
    public void close() {
        drain();
        super.close();
    }

    private int drain() {
        long deadline = System.nanoTime() + sendingNanos;
        while (true) {
            boolean late = System.nanoTime() > deadline;
            int status = sendingStatus();
            if (status != Hal.BUSY || late) {
                return status == Hal.BUSY ? Hal.TIMEOUT : status;
            }
            Hal.sleepUntil(System.nanoTime() + Hal.NANOS_PER_MILLI / 4);
        }
    }

    private int checked(int result) throws IOException {
        if (result == Hal.CLOSED) {
            throw new IOException(toString() + " is closed");
        }
        if (result < 0) {
            throw new InterruptedIOException(toString() + " timed out");
        }
        return result;
    }

    private final class Input extends InputStream {
        @Override
        public int read() throws IOException {
            return checked(receive(null, 0, 1, deadline()));
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            Objects.checkFromIndexSize(offset, length, bytes.length);
            return length == 0 ? 0 : checked(receive(bytes, offset, length, deadline()));
        }

        @Override
        public int available() throws IOException {
            return checked(countWaiting());
        }

        @Override
        public void close() {
            Uart.this.close();
        }

        private long deadline() {
            int millis = readTimeoutMillis;
            return millis == 0 ? NO_DEADLINE : System.nanoTime() + millis * Hal.NANOS_PER_MILLI;
        }
    }

    private final class Output extends OutputStream {
        private final byte[] single = new byte[1];

        @Override
        public synchronized void write(int value) throws IOException {
            single[0] = (byte) value;
            write(single, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
            Objects.checkFromIndexSize(offset, length, bytes.length);
            for (int sent = 0; sent < length;) {
                sent += checked(send(bytes, offset + sent, length - sent, System.nanoTime() + sendingNanos));
            }
        }

        @Override
        public synchronized void flush() throws IOException {
            checked(drain());
        }

        @Override
        public void close() {
            Uart.this.close();
        }
    }

    private native int start(int baud, int parity, int stopBits);

    /** Waits for at least one byte. Their count or, without an array, the byte itself; or a status. */
    private native int receive(byte[] bytes, int offset, int length, long deadline);

    /** Waits until at least one byte fits the buffer. Their count, or a status. */
    private native int send(byte[] bytes, int offset, int length, long deadline);

    private native int sendingStatus();

    private native int countWaiting();

    private native int countErrors();

    /** False if the port is closed. */
    private native boolean growBuffer(int size);

    private static native void growConsoleBuffer(int size);
}
