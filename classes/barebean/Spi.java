package barebean;

import java.util.Objects;

/**
 * An SPI bus with this chip as its controller. Words are 8 bits, most significant first.
 *
 * <p>A chip select is any {@link DigitalOutput}. Where devices share the bus, synchronize on it for as long
 * as one is selected, and {@linkplain #configure configure} it first. Every transfer throws a
 * {@link HardwareException} if the controller is stuck for 250 ms.
 */
public final class Spi extends Resource {
    private final byte[] single = new byte[1];
    private int hertz;
    private int mode;
    private int actualHertz;

    private Spi(String sck, String mosi, String miso, int hertz, int mode) {
        super("SPI on " + sck);
        String setting = hertz + " Hz";
        Pins.claim(this, Hal.SPI, sck, mosi, miso);
        actualHertz = start(hertz, mode);
        checkOpened(actualHertz, setting);
        this.hertz = hertz;
        this.mode = mode;
    }

    /**
     * Opens the bus on the board's pins {@code "SCK"}, {@code "MOSI"} and {@code "MISO"}, at 1 MHz in mode 0.
     *
     * @return the bus
     * @throws HardwareException if the board has no SPI, or the pins are in use
     */
    public static Spi open() {
        return open("SCK", "MOSI", "MISO", 1_000_000, 0);
    }

    /**
     * Opens a bus.
     *
     * @param sck the clock pin
     * @param mosi the pin that sends, or null for none
     * @param miso the pin that receives, or null for none
     * @param hertz the highest clock rate that the device allows; the controller may run slower
     * @param mode from 0 to 3: 2 for a clock that idles high, plus 1 to sample on its second edge
     * @return the bus
     * @throws HardwareException if the pins are wrong or in use, or the controller cannot be that slow
     */
    public static Spi open(String sck, String mosi, String miso, int hertz, int mode) {
        checkFormat(hertz, mode);
        return new Spi(Objects.requireNonNull(sck), mosi, miso, hertz, mode);
    }

    /**
     * Changes the clock rate and the mode. It costs almost nothing if they are the same as before.
     *
     * @param hertz the highest clock rate that the device allows
     * @param mode from 0 to 3
     * @throws HardwareException if the controller cannot be that slow
     */
    public synchronized void configure(int hertz, int mode) {
        if (hertz != this.hertz || mode != this.mode || !isOpen()) {
            checkFormat(hertz, mode);
            int actual = start(hertz, mode);
            checkSetting(actual, hertz + " Hz");
            this.hertz = hertz;
            this.mode = mode;
            actualHertz = actual;
        }
    }

    /** {@return the rate at which the clock really runs, rounded up to whole hertz} */
    public int frequency() {
        return actualHertz;
    }

    /**
     * Exchanges one byte.
     *
     * @param value the byte to send, in the low 8 bits
     * @return the byte received, from 0 to 255
     */
    public synchronized int transfer(int value) {
        single[0] = (byte) value;
        exchange(single, single, 0, 1);
        return single[0] & 0xff;
    }

    /**
     * Sends one array while it fills another, which may be the same one.
     *
     * @param out the bytes to send
     * @param in an array of the same length
     */
    public void transfer(byte[] out, byte[] in) {
        if (out.length != in.length) {
            throw new IllegalArgumentException("cannot send " + out.length + " bytes and get " + in.length);
        }
        exchange(out, in, 0, out.length);
    }

    /**
     * Sends bytes, and drops those that come back.
     *
     * @param bytes the bytes
     */
    public void write(byte... bytes) {
        write(bytes, 0, bytes.length);
    }

    /**
     * Sends part of an array, and drops the bytes that come back.
     *
     * @param bytes the array
     * @param offset where the part starts
     * @param length its length
     */
    public void write(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        exchange(bytes, null, offset, length);
    }

    /**
     * Fills an array while sending 0xFF.
     *
     * @param bytes the array
     */
    public void read(byte[] bytes) {
        read(bytes, 0, bytes.length);
    }

    /**
     * Fills part of an array while sending 0xFF.
     *
     * @param bytes the array
     * @param offset where the part starts
     * @param length its length
     */
    public void read(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        exchange(null, bytes, offset, length);
    }

    /** Waits for the transfer that is under way, and frees the pins. */
    @Override
    public synchronized void close() {
        super.close();
    }

    private static void checkFormat(int hertz, int mode) {
        if (hertz <= 0 || mode < 0 || mode > 3) {
            throw new IllegalArgumentException(
                    "SPI needs a positive rate and a mode from 0 to 3: " + hertz + " Hz, mode " + mode);
        }
    }

    private synchronized void exchange(byte[] out, byte[] in, int offset, int length) {
        int progress = 0;
        for (int attempts = 0; progress >= 0; attempts++) {
            int next = step(out, in, offset, length, progress);
            if (next != progress) {
                progress = next;
                attempts = 0;
            } else if (!Hal.linger(attempts)) {
                start(hertz, mode);
                throw Hal.timeout(toString());
            }
        }
        if (progress == Hal.CLOSED) {
            throw closed();
        }
    }

    /** The real rate, or a status. */
    private native int start(int rate, int clockMode);

    /** Does a short stretch of the transfer. The progress to pass next time, or a status. */
    private native int step(byte[] out, byte[] in, int offset, int length, int progress);
}
