package barebean.net;

import barebean.DigitalOutput;
import barebean.Spi;

/**
 * How the registers and buffers of a W5500 are reached. A place is a block's number above a 16-bit address, and each
 * access is one transaction, for which the bus is locked.
 */
final class W5500Port {
    static final int COMMON = 0;
    static final int SOCKET = 1 << 16;
    static final int TX_BUFFER = 2 << 16;
    static final int RX_BUFFER = 3 << 16;
    /** From the blocks of one socket to those of the next. */
    static final int NEXT_SOCKET = 4 << 16;

    /** The chip is sure to take 33 MHz. Half of that also suits jumper wires. */
    private static final int HERTZ = 16_000_000;
    private static final int WRITE = 1 << 2;
    private static final int HEADER = 3;

    private final Spi bus;
    private final DigitalOutput select;
    private final byte[] frame = new byte[HEADER + 2];

    W5500Port(Spi bus, DigitalOutput select) {
        this.bus = bus;
        this.select = select;
    }

    int readByte(int place) {
        return readWord(place) >> 8;
    }

    int readWord(int place) {
        synchronized (bus) {
            begin(place, 0);
            try {
                bus.transfer(frame, frame);
            } finally {
                select.high();
            }
            return (frame[HEADER] & 0xff) << 8 | frame[HEADER + 1] & 0xff;
        }
    }

    void writeByte(int place, int value) {
        writeRegister(place, value << 8, 1);
    }

    void writeWord(int place, int value) {
        writeRegister(place, value, 2);
    }

    void read(int place, byte[] bytes, int offset, int length) {
        synchronized (bus) {
            begin(place, 0);
            try {
                bus.write(frame, 0, HEADER);
                bus.read(bytes, offset, length);
            } finally {
                select.high();
            }
        }
    }

    void write(int place, byte[] bytes, int offset, int length) {
        synchronized (bus) {
            begin(place, WRITE);
            try {
                bus.write(frame, 0, HEADER);
                bus.write(bytes, offset, length);
            } finally {
                select.high();
            }
        }
    }

    /** Appending an object to a string would link every class's toString. */
    String pins() {
        return bus.toString() + " and " + select.toString();
    }

    private void writeRegister(int place, int word, int length) {
        synchronized (bus) {
            frame[HEADER] = (byte) (word >> 8);
            frame[HEADER + 1] = (byte) word;
            begin(place, WRITE);
            try {
                bus.write(frame, 0, HEADER + length);
            } finally {
                select.high();
            }
        }
    }

    private void begin(int place, int direction) {
        frame[0] = (byte) (place >> 8);
        frame[1] = (byte) place;
        frame[2] = (byte) (place >> 16 << 3 | direction);
        bus.configure(HERTZ, 0);
        select.low();
    }
}
