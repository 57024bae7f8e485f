package barebean.net;

import static barebean.net.W5500Port.COMMON;
import static barebean.net.W5500Port.NEXT_SOCKET;
import static barebean.net.W5500Port.RX_BUFFER;
import static barebean.net.W5500Port.SOCKET;
import static barebean.net.W5500Port.TX_BUFFER;

import barebean.DigitalInput;
import barebean.DigitalOutput;
import barebean.Spi;
import barebean.internal.net.EthernetAddress;
import java.io.IOException;
import java.util.Objects;

/**
 * WIZnet's W5500, as a plain Ethernet controller on SPI. Its own TCP/IP is not used, and all its memory serves as a
 * queue of frames, 16 KiB each way.
 *
 * <pre>{@code
 * Spi bus = Spi.open();
 * Network.use(new W5500(bus, DigitalOutput.open("GP13", true), DigitalInput.open("GP21", Pull.UP)));
 * }</pre>
 *
 * <p>Other devices may share the bus. The chip has no interrupt for its cable or for a reset, so the link asks about
 * both once a second.
 */
public final class W5500 implements Link {
    private static final int MR = COMMON + 0x00;
    private static final int SHAR = COMMON + 0x09;
    private static final int SIMR = COMMON + 0x18;
    private static final int PHYCFGR = COMMON + 0x2E;
    private static final int VERSIONR = COMMON + 0x39;
    private static final int SN_MR = SOCKET + 0x00;
    private static final int SN_CR = SOCKET + 0x01;
    private static final int SN_IR = SOCKET + 0x02;
    private static final int SN_SR = SOCKET + 0x03;
    /** That of the buffer for sending follows it. */
    private static final int SN_RXBUF_SIZE = SOCKET + 0x1E;
    private static final int SN_TX_RD = SOCKET + 0x22;
    private static final int SN_TX_WR = SOCKET + 0x24;
    private static final int SN_RX_RSR = SOCKET + 0x26;
    private static final int SN_RX_RD = SOCKET + 0x28;
    private static final int SN_IMR = SOCKET + 0x2C;

    private static final int VERSION = 4;
    private static final int RST = 0x80;
    private static final int PING_BLOCK = 0x10;
    private static final int LNK = 1;
    /** MACRAW, with frames only for this address or for all, and no multicast or IPv6. */
    private static final int MACRAW_FILTERED = 0xB4;
    private static final int SOCK_MACRAW = 0x42;
    private static final int OPEN = 0x01;
    private static final int SEND = 0x20;
    private static final int RECV = 0x40;
    private static final int IR_RECV = 0x04;
    private static final int IR_SEND_OK = 0x10;

    private static final int SOCKETS = 8;
    private static final int BUFFER_KIB = 16;
    /** A received frame follows two bytes that count it and themselves. */
    private static final int PREFIX = 2;
    private static final int ETHERNET_HEADER = 14;
    private static final int POINTER = 0xffff;

    private static final int WAKING_MILLIS = 2;
    private static final int POLL_MILLIS = 5;
    private static final int CHECK_MILLIS = 1000;
    /** An access takes over 2.5 microseconds, so these outlast the longest frame at 10 Mbit/s several times. */
    private static final int ATTEMPTS = 2000;

    private final W5500Port chip;
    private final DigitalInput interrupt;

    // Only the network's thread uses these.
    private int readPointer;
    private int waitingBytes;
    private int checkedAtMillis;
    private boolean hasCarrier;

    private boolean isSending;
    /** The last frame was not sent in time. */
    private boolean isStuck;

    /**
     * Makes a link that asks the chip for frames every 5 ms.
     *
     * @param bus the bus, which is run at up to 16 MHz in mode 0
     * @param select the chip's SCSn, opened high
     */
    public W5500(Spi bus, DigitalOutput select) {
        this(bus, select, null);
    }

    /**
     * Makes a link that sleeps until a frame arrives.
     *
     * @param bus the bus, which is run at up to 16 MHz in mode 0
     * @param select the chip's SCSn, opened high
     * @param interrupt the chip's INTn, or null to ask every 5 ms
     */
    public W5500(Spi bus, DigitalOutput select, DigitalInput interrupt) {
        chip = new W5500Port(Objects.requireNonNull(bus), Objects.requireNonNull(select));
        this.interrupt = interrupt;
    }

    @Override
    public synchronized byte[] start() throws IOException {
        // The chip may just have got its power, or left a reset.
        pause(WAKING_MILLIS);
        if (chip.readByte(VERSIONR) != VERSION) {
            throw new IOException("no W5500 answers at " + chip.pins() + "; check its wiring and its power");
        }
        chip.writeByte(MR, RST);
        pause(WAKING_MILLIS);
        await(MR, 0);
        chip.writeByte(MR, PING_BLOCK);
        byte[] address = EthernetAddress.toBytes(EthernetAddress.choose(0));
        chip.write(SHAR, address, 0, address.length);
        for (int socket = 1; socket < SOCKETS; socket++) {
            chip.writeWord(SN_RXBUF_SIZE + socket * NEXT_SOCKET, 0);
        }
        chip.writeWord(SN_RXBUF_SIZE, BUFFER_KIB << 8 | BUFFER_KIB);
        chip.writeByte(SN_MR, MACRAW_FILTERED);
        chip.writeByte(SN_IMR, IR_RECV);
        chip.writeByte(SIMR, 1);
        command(OPEN);
        await(SN_SR, SOCK_MACRAW);
        // Had the chip been reset again meanwhile, it would have lost the first of these settings.
        await(MR, PING_BLOCK);
        readPointer = chip.readWord(SN_RX_RD);
        waitingBytes = 0;
        isSending = isStuck = false;
        hasCarrier = senseCarrier();
        checkedAtMillis = millis();
        return address;
    }

    @Override
    public int receive(byte[] buffer, int offset, int capacity) throws IOException {
        while (true) {
            if (waitingBytes == 0 && !awaitFrames()) {
                return 0;
            }
            int stored = chip.readWord(RX_BUFFER + readPointer);
            int length = stored - PREFIX;
            if (length < ETHERNET_HEADER || stored > waitingBytes || waitingBytes > BUFFER_KIB * 1024) {
                throw failure("lost its place in its buffer");
            }
            if (length <= capacity) {
                chip.read(RX_BUFFER + (readPointer + PREFIX & POINTER), buffer, offset, length);
            }
            readPointer = readPointer + stored & POINTER;
            waitingBytes -= stored;
            chip.writeWord(SN_RX_RD, readPointer);
            command(RECV);
            if (length <= capacity) {
                return length;
            }
        }
    }

    @Override
    public synchronized void send(byte[] buffer, int offset, int length) throws IOException {
        if (isSending) {
            // Without a cable the chip may keep a frame for good. That is waited for only once.
            isStuck = !shows(SN_IR, IR_SEND_OK, IR_SEND_OK, isStuck ? 1 : ATTEMPTS);
            if (isStuck) {
                return;
            }
            chip.writeByte(SN_IR, IR_SEND_OK);
        }
        // The chip sends from its own pointer on, wherever that is.
        int pointer = chip.readWord(SN_TX_RD);
        chip.write(TX_BUFFER + pointer, buffer, offset, length);
        chip.writeWord(SN_TX_WR, pointer + length);
        isSending = true;
        command(SEND);
    }

    /** Returns false if a cable was plugged in first. */
    private boolean awaitFrames() throws IOException {
        while (true) {
            int millis = millis();
            if (millis - checkedAtMillis >= CHECK_MILLIS) {
                checkedAtMillis = millis;
                if (checkHealth()) {
                    return false;
                }
            }
            chip.writeByte(SN_IR, IR_RECV);
            // A line that stays low with nothing to read is not wired to the chip, and must not make this spin.
            boolean isQuiet = interrupt != null && interrupt.isHigh();
            waitingBytes = countWaitingBytes();
            if (waitingBytes != 0) {
                return true;
            }
            if (isQuiet) {
                interrupt.await(false, CHECK_MILLIS - (millis - checkedAtMillis));
            } else {
                pause(POLL_MILLIS);
            }
        }
    }

    /** The count may grow between its two bytes, so it is right only when it has been the same twice. */
    private int countWaitingBytes() throws IOException {
        int count = 0;
        for (int attempts = 0; attempts < ATTEMPTS; attempts++) {
            int before = count;
            count = chip.readWord(SN_RX_RSR);
            if (count == before) {
                return count;
            }
        }
        throw failure("answers with noise");
    }

    /** Returns whether the carrier has come since the last check. */
    private synchronized boolean checkHealth() throws IOException {
        if (chip.readByte(SN_SR) != SOCK_MACRAW) {
            throw failure("was reset");
        }
        boolean hadCarrier = hasCarrier;
        hasCarrier = senseCarrier();
        if (hasCarrier && isStuck && !shows(SN_IR, IR_SEND_OK, IR_SEND_OK, 1)) {
            throw failure("has stopped sending");
        }
        return hasCarrier && !hadCarrier;
    }

    private boolean senseCarrier() {
        return (chip.readByte(PHYCFGR) & LNK) != 0;
    }

    /** The register takes one command at a time, from either thread. */
    private void command(int command) throws IOException {
        synchronized (chip) {
            chip.writeByte(SN_CR, command);
            await(SN_CR, 0);
        }
    }

    private void await(int register, int value) throws IOException {
        if (!shows(register, 0xff, value, ATTEMPTS)) {
            throw failure("no longer answers");
        }
    }

    private boolean shows(int register, int mask, int value, int attempts) {
        while (attempts > 0 && (chip.readByte(register) & mask) != value) {
            attempts--;
        }
        return attempts > 0;
    }

    private IOException failure(String cause) {
        return new IOException("the W5500 at " + chip.pins() + " " + cause);
    }

    /** Near enough, and without a long division. Differences stay right when this wraps around. */
    private static int millis() {
        return (int) (System.nanoTime() >> 20);
    }

    /** Only the network's thread pauses, and nothing has a reason to interrupt that. */
    private static void pause(int millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            pause(millis);
        }
    }
}
