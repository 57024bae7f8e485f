package barebean.internal.net;

import barebean.net.Link;
import barebean.vm.Vm;
import java.io.IOException;

/** An Ethernet controller on the chip's bus, with an interrupt line and FIFOs of little-endian words. */
abstract class Controller implements Link {
    static final int HEADER_LENGTH = 14;
    static final int CRC_LENGTH = 4;

    /** At 10 Mbit/s the longest frame takes 1.2 ms. A frame that waits for room longer than this is dropped. */
    private static final int SENDING_NANOS = 5_000_000;

    private final int base;
    private final int irq;

    Controller(int base, int irq) {
        this.base = base;
        this.irq = irq;
    }

    final void takeInterrupt() throws IOException {
        if (!attach(irq)) {
            throw new IOException("the board's NETWORK_IRQ is in use, or no interrupt of its chip");
        }
    }

    final int read(int register) {
        return Vm.peek(base + register);
    }

    final void write(int register, int value) {
        Vm.poke(base + register, value);
    }

    /** Says whether the controller can take a frame of this length now. */
    abstract boolean hasRoom(int length);

    final boolean awaitRoom(int length) {
        if (hasRoom(length)) {
            return true;
        }
        long deadline = System.nanoTime() + SENDING_NANOS;
        while (System.nanoTime() < deadline) {
            if (hasRoom(length)) {
                return true;
            }
        }
        // The thread may have been kept from looking.
        return hasRoom(length);
    }

    /** Moves whole words, and so up to three bytes beyond the end. The other two do the same. */
    final void readFifo(int register, byte[] bytes, int start, int end) {
        readWords(base + register, bytes, start, checked(bytes, start, end));
    }

    final void writeFifo(int register, byte[] bytes, int start, int end) {
        writeWords(base + register, bytes, start, checked(bytes, start, end));
    }

    final void skipFifo(int register, int length) {
        for (; length > 0; length -= 4) {
            read(register);
        }
    }

    private static int checked(byte[] bytes, int start, int end) {
        if (start < 0 || end > bytes.length - 3) {
            throw new ArrayIndexOutOfBoundsException();
        }
        return end;
    }

    /** Returns once the line is asserted, or has been. */
    static native void awaitInterrupt();

    private static native boolean attach(int irq);

    private static native void readWords(int address, byte[] bytes, int start, int end);

    private static native void writeWords(int address, byte[] bytes, int start, int end);
}
