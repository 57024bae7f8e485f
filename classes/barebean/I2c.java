package barebean;

import barebean.HardwareException.Reason;
import java.util.Arrays;
import java.util.Objects;

/**
 * An I2C bus with this chip as its only controller. Addresses have 7 bits.
 *
 * <p>Each method is one transaction, and threads may share the bus. Synchronize on it to keep several
 * transactions together. Every transfer throws a {@link HardwareException} if no device has the address, the
 * device refuses a byte, or the bus is stuck for 250 ms.
 */
public final class I2c extends Resource {
    // Flags above the address, as in hal/i2c.h.
    private static final int READ = 1 << 8;
    private static final int HOLD = 1 << 9;
    private static final int RESTART = 1 << 10;

    private final int hertz;

    private I2c(String scl, String sda, int hertz) {
        super("I2C on " + scl + " and " + sda);
        this.hertz = hertz;
        String setting = hertz + " Hz";
        Pins.claim(this, Hal.I2C, scl, sda);
        checkOpened(start(hertz), setting);
    }

    /**
     * Opens the bus on the board's pins {@code "SCL"} and {@code "SDA"}, at 100 kHz.
     *
     * @return the bus
     * @throws HardwareException if the board has no I2C, or the pins are in use
     */
    public static I2c open() {
        return open("SCL", "SDA", 100_000);
    }

    /**
     * Opens a bus. Its lines need pull-up resistors.
     *
     * @param scl the clock pin
     * @param sda the data pin
     * @param hertz the highest clock rate that the devices allow; the controller may run slower
     * @return the bus
     * @throws HardwareException if the pins are wrong or in use, or the controller cannot be that slow
     */
    public static I2c open(String scl, String sda, int hertz) {
        if (hertz <= 0) {
            throw new IllegalArgumentException("a clock rate must be positive: " + hertz);
        }
        return new I2c(Objects.requireNonNull(scl), Objects.requireNonNull(sda), hertz);
    }

    /**
     * Sends bytes to a device.
     *
     * @param address the device
     * @param bytes at least one
     */
    public void write(int address, byte... bytes) {
        write(address, bytes, 0, bytes.length);
    }

    /**
     * Sends part of an array to a device.
     *
     * @param address the device
     * @param bytes the array
     * @param offset where the part starts
     * @param length at least 1
     */
    public synchronized void write(int address, byte[] bytes, int offset, int length) {
        transfer(address, 0, bytes, offset, length);
    }

    /**
     * Fills an array from a device.
     *
     * @param address the device
     * @param bytes room for at least one
     */
    public void read(int address, byte[] bytes) {
        read(address, bytes, 0, bytes.length);
    }

    /**
     * Fills part of an array from a device.
     *
     * @param address the device
     * @param bytes the array
     * @param offset where the part starts
     * @param length at least 1
     */
    public synchronized void read(int address, byte[] bytes, int offset, int length) {
        transfer(address, READ, bytes, offset, length);
    }

    /**
     * Sends bytes and then reads the answer, with a repeated START between the two.
     *
     * @param address the device
     * @param request at least one byte to send
     * @param answer room for at least one
     */
    public synchronized void writeRead(int address, byte[] request, byte[] answer) {
        checkPart(answer, 0, answer.length);
        transfer(address, HOLD, request, 0, request.length);
        transfer(address, READ | RESTART, answer, 0, answer.length);
    }

    /**
     * Reads an 8-bit register of a device that numbers its registers with one byte.
     *
     * @param address the device
     * @param register the register's number
     * @return its value, from 0 to 255
     */
    public int readRegister(int address, int register) {
        byte[] buffer = {(byte) register};
        writeRead(address, buffer, buffer);
        return buffer[0] & 0xff;
    }

    /**
     * Writes an 8-bit register of a device that numbers its registers with one byte.
     *
     * @param address the device
     * @param register the register's number
     * @param value its new value, in the low 8 bits
     */
    public void writeRegister(int address, int register, int value) {
        write(address, (byte) register, (byte) value);
    }

    /**
     * Looks for a device by reading one byte from it.
     *
     * @param address the device
     * @return whether it answered
     */
    public synchronized boolean probe(int address) {
        int status = attempt(address, READ, new byte[1], 0, 1);
        if (status != Hal.FINISHED && status != Hal.NO_DEVICE) {
            throw failure(status, address);
        }
        return status == Hal.FINISHED;
    }

    /** {@return the addresses from 0x08 to 0x77 that answer a {@link #probe}, in ascending order} */
    public int[] scan() {
        int[] found = new int[0];
        for (int address = 0x08; address <= 0x77; address++) {
            if (probe(address)) {
                found = Arrays.copyOf(found, found.length + 1);
                found[found.length - 1] = address;
            }
        }
        return found;
    }

    /** Waits for the transaction that is under way, and frees the pins. */
    @Override
    public synchronized void close() {
        super.close();
    }

    private void transfer(int address, int flags, byte[] bytes, int offset, int length) {
        int status = attempt(address, flags, bytes, offset, length);
        if (status != Hal.FINISHED) {
            throw failure(status, address);
        }
    }

    private int attempt(int address, int flags, byte[] bytes, int offset, int length) {
        if (address < 0 || address > 0x7f) {
            throw new IllegalArgumentException("an I2C address has 7 bits: 0x" + Integer.toHexString(address));
        }
        checkPart(bytes, offset, length);
        int progress = 0;
        for (int attempts = 0; progress >= 0; attempts++) {
            int next = step(address | flags, bytes, offset, length, progress);
            if (next != progress) {
                progress = next;
                attempts = 0;
            } else if (!Hal.linger(attempts)) {
                progress = Hal.TIMEOUT;
            }
        }
        if (progress == Hal.TIMEOUT || progress == Hal.BUS_ERROR) {
            // The controller is in the middle of something, and only a fresh start gets it out.
            start(hertz);
        }
        return progress;
    }

    private static void checkPart(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (length == 0) {
            throw new IllegalArgumentException("an I2C transfer needs at least one byte");
        }
    }

    private RuntimeException failure(int status, int address) {
        String device = "address 0x" + Integer.toHexString(address) + " of " + toString();
        return switch (status) {
            case Hal.CLOSED -> closed();
            case Hal.NO_DEVICE -> new HardwareException(Reason.NO_DEVICE, "no device answers at " + device);
            case Hal.REFUSED -> new HardwareException(Reason.BUS_ERROR, device + " refused a byte");
            case Hal.TIMEOUT -> Hal.timeout(device);
            default -> new HardwareException(Reason.BUS_ERROR,
                    "lost the bus to " + device + "; check its wiring and pull-up resistors");
        };
    }

    private native int start(int rate);

    /** Does what it can without waiting. The progress to pass next time, or a status. */
    private native int step(int command, byte[] bytes, int offset, int length, int progress);
}
