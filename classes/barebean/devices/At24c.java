package barebean.devices;

import barebean.HardwareException;
import barebean.I2c;
import java.util.Objects;

/**
 * An EEPROM from the AT24C01 to the AT24C512. Reads and writes may have any position and length. A write
 * returns when the chip has stored it, which takes it some milliseconds for each page.
 */
public final class At24c {
    /** The device's address when its address pins are low. */
    public static final int DEFAULT_ADDRESS = 0x50;

    /** Up to this size a position has one byte, and its further bits go into the device's address. */
    private static final int LARGEST_SMALL_CHIP = 2048;
    /** Five times what the slowest of these chips needs. */
    private static final int WRITE_LIMIT_MILLIS = 50;

    private final I2c bus;
    private final int address;
    private final int size;
    private final int pageSize;

    /**
     * Finds the EEPROM at {@link #DEFAULT_ADDRESS}.
     *
     * @param bus its bus
     * @param size its size in bytes, which is 128 times the number in its name
     * @throws HardwareException if it does not answer
     */
    public At24c(I2c bus, int size) {
        this(bus, DEFAULT_ADDRESS, size);
    }

    /**
     * Finds an EEPROM.
     *
     * @param bus its bus
     * @param address its address; the first, if it takes several
     * @param size its size in bytes, which is 128 times the number in its name
     * @throws HardwareException if it does not answer
     */
    public At24c(I2c bus, int address, int size) {
        if (size < 128 || size > 65536 || (size & size - 1) != 0) {
            throw new IllegalArgumentException("an AT24C's size is a power of two from 128 to 65536: " + size);
        }
        this.bus = bus;
        this.address = address;
        this.size = size;
        pageSize = size <= 256 ? 8 : size <= 2048 ? 16 : size <= 8192 ? 32 : size <= 32768 ? 64 : 128;
        // A reset may have come in the middle of a write.
        if (!awaitAnswer()) {
            throw new HardwareException(HardwareException.Reason.NO_DEVICE, "no answer from the " + toString());
        }
    }

    /** {@return the size in bytes} */
    public int size() {
        return size;
    }

    /**
     * Fills an array from the memory.
     *
     * @param position where in the memory to start
     * @param bytes the array
     * @throws IndexOutOfBoundsException if that would pass the memory's end
     */
    public synchronized void read(int position, byte[] bytes) {
        Objects.checkFromIndexSize(position, bytes.length, size);
        if (bytes.length > 0) {
            bus.writeRead(addressOf(position), request(position, 0), bytes);
        }
    }

    /**
     * Stores bytes. Each page that they touch is written once, and endures about a million writes.
     *
     * @param position where in the memory to start
     * @param bytes the bytes
     * @throws IndexOutOfBoundsException if they would pass the memory's end; nothing is then written
     */
    public synchronized void write(int position, byte... bytes) {
        Objects.checkFromIndexSize(position, bytes.length, size);
        for (int done = 0; done < bytes.length;) {
            int at = position + done;
            int count = Math.min(bytes.length - done, pageSize - at % pageSize);
            byte[] request = request(at, count);
            System.arraycopy(bytes, done, request, request.length - count, count);
            bus.write(addressOf(at), request);
            if (!awaitAnswer()) {
                throw new HardwareException(HardwareException.Reason.TIMEOUT,
                        "the " + toString() + " did not finish a write in " + WRITE_LIMIT_MILLIS + " ms");
            }
            done += count;
        }
    }

    /** {@return what this is and where} */
    @Override
    public String toString() {
        return "EEPROM at address 0x" + Integer.toHexString(address) + " of " + bus;
    }

    private int addressOf(int position) {
        return size <= LARGEST_SMALL_CHIP ? address + (position >> 8) : address;
    }

    /** The position as the chip wants it, and room for data. */
    private byte[] request(int position, int room) {
        int length = size <= LARGEST_SMALL_CHIP ? 1 : 2;
        byte[] request = new byte[length + room];
        request[0] = (byte) (position >> 8);
        request[length - 1] = (byte) position;
        return request;
    }

    /** The chip ignores its address while it writes. */
    private boolean awaitAnswer() {
        for (int waited = 0; !bus.probe(address); waited++) {
            if (waited == WRITE_LIMIT_MILLIS) {
                return false;
            }
            Pause.millis(1);
        }
        return true;
    }
}
