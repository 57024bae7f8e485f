package barebean.internal.net;

import barebean.Board;
import barebean.vm.Vm;
import java.io.IOException;

/** The Ethernet controller and PHY of the LM3S6965. Its FIFOs hold 2 KiB each way, and one frame to send. */
final class Stellaris extends Controller {
    // System control.
    private static final int SRCR2 = 0x400FE048;
    private static final int RCGC2 = 0x400FE108;
    private static final int USER_REG0 = 0x400FE1E0;
    private static final int USER_REG1 = 0x400FE1E4;
    private static final int EMAC_AND_EPHY = 1 << 28 | 1 << 30;

    private static final int RIS = 0x00;
    private static final int IACK = 0x00;
    private static final int IM = 0x04;
    private static final int RCTL = 0x08;
    private static final int TCTL = 0x0C;
    private static final int DATA = 0x10;
    private static final int IA0 = 0x14;
    private static final int IA1 = 0x18;
    private static final int MCTL = 0x20;
    private static final int MDV = 0x24;
    private static final int MTXD = 0x2C;
    private static final int MRXD = 0x30;
    private static final int NP = 0x34;
    private static final int TR = 0x38;

    private static final int RXINT = 1 << 0;
    private static final int TXER = 1 << 1;
    private static final int PHYINT = 1 << 6;
    private static final int RXEN = 1 << 0;
    private static final int BADCRC = 1 << 3;
    private static final int RSTFIFO = 1 << 4;
    private static final int TXEN_PADEN_CRC = 7;
    private static final int DUPLEX = 1 << 4;
    private static final int START = 1 << 0;
    private static final int WRITE = 1 << 1;
    private static final int NPR = 0x3F;
    private static final int NEWTX = 1;

    // The PHY's registers, as MCTL takes them.
    private static final int MR1_STATUS = 1 << 3;
    private static final int MR17_INTERRUPTS = 17 << 3;
    private static final int MR18_DIAGNOSTIC = 18 << 3;
    private static final int LINK = 1 << 2;
    private static final int ANEGCOMP_IE = 1 << 8;
    private static final int LSCHG_IE = 1 << 10;
    private static final int DPLX = 1 << 11;

    private static final int FIFO_SIZE = 2048;
    /** In both FIFOs a frame follows its length, which shares a word with its first two bytes. */
    private static final int PREFIX = 2;
    /** The PHY's clock is the core's over 2 (MDV + 1), and may have 2.5 MHz. */
    private static final int HERTZ_PER_MDV = 5_000_000;
    /** An access to the PHY takes 64 of those cycles, which is under 1,500 of the core's. */
    private static final int PHY_POLLS = 1000;

    Stellaris(int base, int irq) {
        super(base, irq);
    }

    @Override
    public synchronized byte[] start() throws IOException {
        Vm.poke(RCGC2, Vm.peek(RCGC2) | EMAC_AND_EPHY);
        Vm.poke(SRCR2, Vm.peek(SRCR2) | EMAC_AND_EPHY);
        // This also gives the reset its few cycles. Registers that were never programmed hold ones.
        long address = EthernetAddress.choose(Vm.peek(USER_REG0) & 0xffffff | (Vm.peek(USER_REG1) & 0xffffffL) << 24);
        Vm.poke(SRCR2, Vm.peek(SRCR2) & ~EMAC_AND_EPHY);
        byte[] bytes = EthernetAddress.toBytes(address);

        write(IM, RXINT | PHYINT);
        write(MDV, Board.cpuHertz() / HERTZ_PER_MDV);
        write(IA0, (int) address);
        write(IA1, (int) (address >> 32));
        write(MTXD, ANEGCOMP_IE | LSCHG_IE);
        accessPhy(MR17_INTERRUPTS | WRITE);
        followPhy();
        emptyReceiver();
        takeInterrupt();
        return bytes;
    }

    /** The controller itself drops frames that are damaged or find no room, so those need no attention. */
    @Override
    public int receive(byte[] buffer, int offset, int capacity) {
        while (true) {
            write(IACK, RXINT);
            if ((read(RIS) & PHYINT) != 0 && followPhy()) {
                return 0;
            }
            if ((read(NP) & NPR) == 0) {
                awaitInterrupt();
                continue;
            }
            int first = read(DATA);
            int stored = first & 0xffff;
            int length = stored - PREFIX - CRC_LENGTH;
            if (length < HEADER_LENGTH || stored > FIFO_SIZE) {
                emptyReceiver();
            } else if (length > capacity) {
                skipFifo(DATA, stored - 4);
            } else {
                buffer[offset] = (byte) (first >> 16);
                buffer[offset + 1] = (byte) (first >> 24);
                readFifo(DATA, buffer, offset + 2, offset + length);
                skipFifo(DATA, CRC_LENGTH);
                return length;
            }
        }
    }

    @Override
    public synchronized void send(byte[] buffer, int offset, int length) {
        if (awaitRoom(length)) {
            // After a frame that it gave up, the controller leaves its write pointer until this.
            write(IACK, read(RIS) & TXER);
            write(DATA, length - HEADER_LENGTH | (buffer[offset] & 0xff) << 16 | buffer[offset + 1] << 24);
            writeFifo(DATA, buffer, offset + 2, offset + length);
            write(TR, NEWTX);
        }
    }

    @Override
    boolean hasRoom(int length) {
        return (read(TR) & NEWTX) == 0;
    }

    private void emptyReceiver() {
        write(RCTL, BADCRC);
        write(RCTL, BADCRC | RSTFIFO);
        write(RCTL, BADCRC | RXEN);
    }

    /** Gives the MAC the duplex mode that the PHY agreed on, and says whether there is a carrier. */
    private boolean followPhy() {
        accessPhy(MR17_INTERRUPTS);
        write(IACK, PHYINT);
        write(TCTL, TXEN_PADEN_CRC | ((accessPhy(MR18_DIAGNOSTIC) & DPLX) != 0 ? DUPLEX : 0));
        // A loss of the carrier stays in the status until that is read.
        accessPhy(MR1_STATUS);
        return (accessPhy(MR1_STATUS) & LINK) != 0;
    }

    private int accessPhy(int command) {
        write(MCTL, command | START);
        int polls = PHY_POLLS;
        while ((read(MCTL) & START) != 0 && polls > 0) {
            polls--;
        }
        return read(MRXD);
    }
}
