package barebean.internal.net;

import java.io.IOException;

/**
 * The LAN9118 and its kin, such as the MPS2's LAN9220, with the PHY inside them.
 *
 * <p>A FIFO's count is stale for 135 ns after an access to the FIFO. A return and a call lie between the two here.
 */
final class Lan9118 extends Controller {
    private static final int RX_DATA = 0x00;
    private static final int TX_DATA = 0x20;
    private static final int RX_STATUS = 0x40;
    private static final int IRQ_CFG = 0x54;
    private static final int INT_STS = 0x58;
    private static final int INT_EN = 0x5C;
    private static final int BYTE_TEST = 0x64;
    private static final int TX_CFG = 0x70;
    private static final int HW_CFG = 0x74;
    private static final int RX_FIFO_INF = 0x7C;
    private static final int TX_FIFO_INF = 0x80;
    private static final int PMT_CTRL = 0x84;
    private static final int MAC_CSR_CMD = 0xA4;
    private static final int MAC_CSR_DATA = 0xA8;
    private static final int E2P_CMD = 0xB0;

    private static final int BYTE_TEST_VALUE = 0x87654321;
    private static final int IRQ_ENABLED_HIGH_PUSH_PULL = 0x111;
    private static final int RSFL = 1 << 3;
    private static final int TXE = 1 << 13;
    private static final int RXE = 1 << 14;
    private static final int PHY_INT = 1 << 18;
    private static final int TX_ON = 1 << 1;
    private static final int TXSAO = 1 << 2;
    private static final int SRST = 1;
    /** Must be one. Older parts would start to send a frame before all of it is in the FIFO. */
    private static final int MBO = 1 << 20;
    private static final int READY = 1;
    private static final int BUSY = 1 << 31;
    private static final int CSR_READ = 1 << 30;
    private static final int RXSUSED = 0xFF << 16;
    private static final int TDFREE = 0xFFFF;
    private static final int ERROR_STATUS = 1 << 15;
    private static final int FIRST_AND_LAST_SEGMENT = 3 << 12;
    private static final int COMMANDS_LENGTH = 8;

    // The MAC's registers.
    private static final int MAC_CR = 1;
    private static final int ADDRH = 2;
    private static final int ADDRL = 3;
    private static final int MII_ACC = 6;
    private static final int MII_DATA = 7;
    private static final int RXEN_TXEN = 3 << 2;
    private static final int FDPX = 1 << 20;
    private static final int INTERNAL_PHY = 1 << 11;
    private static final int MII_WRITE = 1 << 1;
    private static final int MII_BUSY = 1;

    // The PHY's registers, as MII_ACC takes them.
    private static final int PHY_STATUS = 1 << 6;
    private static final int PHY_ADVERTISED = 4 << 6;
    private static final int PHY_PARTNER = 5 << 6;
    private static final int PHY_INTERRUPT_SOURCE = 29 << 6;
    private static final int PHY_INTERRUPT_MASK = 30 << 6;
    private static final int LINK = 1 << 2;
    private static final int NEGOTIATION_COMPLETE = 1 << 6;
    private static final int FULL_10 = 1 << 6;
    private static final int HALF_100 = 1 << 7;
    private static final int FULL_100 = 1 << 8;

    /** The slowest step is waking the chip, in up to 100 ms. A read takes at least 165 ns. */
    private static final int POLLS = 700_000;
    private static final int MII_POLLS = 1000;

    Lan9118(int base, int irq) {
        super(base, irq);
    }

    @Override
    public synchronized byte[] start() throws IOException {
        if (read(BYTE_TEST) != BYTE_TEST_VALUE) {
            throw new IOException("no LAN9118 answers at the board's NETWORK_BASE");
        }
        if ((read(PMT_CTRL) & READY) == 0) {
            write(BYTE_TEST, 0);
        }
        awaitReady();
        // Where there is no EEPROM, a reset loses the address that the board's own start-up put here.
        long address = EthernetAddress.choose(readMac(ADDRL) & 0xffffffffL | (readMac(ADDRH) & 0xffffL) << 32);
        write(HW_CFG, read(HW_CFG) | SRST);
        await(HW_CFG, SRST, 0);
        awaitReady();

        write(HW_CFG, read(HW_CFG) | MBO);
        writeMac(ADDRL, (int) address);
        writeMac(ADDRH, (int) (address >> 32));
        writeMac(MII_DATA, NEGOTIATION_COMPLETE);
        accessPhy(PHY_INTERRUPT_MASK | MII_WRITE);
        // Nothing reads the statuses of sent frames, so their FIFO may overrun.
        write(TX_CFG, TX_ON | TXSAO);
        write(INT_STS, -1);
        write(INT_EN, RSFL | TXE | RXE | PHY_INT);
        write(IRQ_CFG, IRQ_ENABLED_HIGH_PUSH_PULL);
        followPhy();
        takeInterrupt();
        return EthernetAddress.toBytes(address);
    }

    @Override
    public int receive(byte[] buffer, int offset, int capacity) throws IOException {
        while (true) {
            int events = read(INT_STS);
            write(INT_STS, RSFL);
            if ((events & (TXE | RXE)) != 0) {
                throw new IOException("the LAN9118 lost its place in a FIFO");
            }
            if ((events & PHY_INT) != 0 && followPhy()) {
                return 0;
            }
            if ((read(RX_FIFO_INF) & RXSUSED) == 0) {
                awaitInterrupt();
                continue;
            }
            int status = read(RX_STATUS);
            int length = (status >> 16 & 0x3fff) - CRC_LENGTH;
            if ((status & ERROR_STATUS) == 0 && length >= HEADER_LENGTH && length <= capacity) {
                readFifo(RX_DATA, buffer, offset, offset + length);
                skipFifo(RX_DATA, CRC_LENGTH);
                return length;
            }
            skipFifo(RX_DATA, length + CRC_LENGTH);
        }
    }

    @Override
    public synchronized void send(byte[] buffer, int offset, int length) {
        if (awaitRoom(length)) {
            write(TX_DATA, FIRST_AND_LAST_SEGMENT | length);
            write(TX_DATA, length);
            writeFifo(TX_DATA, buffer, offset, offset + length);
        }
    }

    @Override
    boolean hasRoom(int length) {
        return (read(TX_FIFO_INF) & TDFREE) >= COMMANDS_LENGTH + length + 3;
    }

    /** Starts the MAC in the duplex mode that the PHY agreed on, and says whether there is a carrier. */
    private boolean followPhy() throws IOException {
        accessPhy(PHY_INTERRUPT_SOURCE);
        int modes = accessPhy(PHY_ADVERTISED) & accessPhy(PHY_PARTNER);
        boolean isFull = (modes & FULL_100) != 0 || (modes & (HALF_100 | FULL_10)) == FULL_10;
        writeMac(MAC_CR, RXEN_TXEN | (isFull ? FDPX : 0));
        // A loss of the carrier stays in the status until that is read.
        accessPhy(PHY_STATUS);
        return (accessPhy(PHY_STATUS) & LINK) != 0;
    }

    private int accessPhy(int command) throws IOException {
        writeMac(MII_ACC, INTERNAL_PHY | command | MII_BUSY);
        for (int polls = 0; (readMac(MII_ACC) & MII_BUSY) != 0; polls++) {
            checkPatience(polls < MII_POLLS);
        }
        return readMac(MII_DATA);
    }

    private int readMac(int register) throws IOException {
        write(MAC_CSR_CMD, BUSY | CSR_READ | register);
        await(MAC_CSR_CMD, BUSY, 0);
        return read(MAC_CSR_DATA);
    }

    private void writeMac(int register, int value) throws IOException {
        write(MAC_CSR_DATA, value);
        write(MAC_CSR_CMD, BUSY | register);
        await(MAC_CSR_CMD, BUSY, 0);
    }

    private void awaitReady() throws IOException {
        await(PMT_CTRL, READY, READY);
        await(E2P_CMD, BUSY, 0);
    }

    private void await(int register, int mask, int value) throws IOException {
        for (int polls = 0; (read(register) & mask) != value; polls++) {
            checkPatience(polls < POLLS);
        }
    }

    private static void checkPatience(boolean isLeft) throws IOException {
        if (!isLeft) {
            throw new IOException("the LAN9118 stays busy");
        }
    }
}
