package barebean.internal.net;

import barebean.DigitalInput;
import barebean.DigitalOutput;
import barebean.HardwareException;
import barebean.Resource;
import barebean.Spi;
import barebean.Uart;
import barebean.net.Link;
import barebean.net.Slip;
import barebean.net.W5500;

/** Makes the link that the board's description names. */
public final class BoardLink {
    private static final int SLIP_BAUD = 115_200;

    // The linker reads all of this class's fields as constants of the description (linker/link/network.h), and so
    // follows one branch of create. Each boolean is named after a value of NETWORK.
    private static boolean lan9118;
    private static boolean stellaris;
    private static boolean w5500;
    static boolean slip;
    private static boolean console;
    private static int base;
    private static int irq;

    private BoardLink() {}

    /**
     * Returns the board's own link, not yet started, or null if it has none.
     *
     * @throws HardwareException if its pins are missing or in use; none is then kept, so it can be tried again
     */
    public static Link create() {
        if (lan9118) {
            return new Lan9118(base, irq);
        }
        if (stellaris) {
            return new Stellaris(base, irq);
        }
        if (w5500) {
            return openW5500();
        }
        if (slip) {
            return openSlip();
        }
        return console ? new HostLink() : null;
    }

    private static Link openSlip() {
        Uart port = Uart.open(SLIP_BAUD);
        try {
            return new Slip(port);
        } catch (VirtualMachineError e) {
            port.close();
            throw e;
        }
    }

    private static Link openW5500() {
        DigitalOutput select = DigitalOutput.open("ETH_CS", true);
        Spi bus = null;
        DigitalInput interrupt = null;
        try {
            bus = Spi.open();
            try {
                interrupt = DigitalInput.open("ETH_INT");
            } catch (HardwareException e) {
                allowAbsence(e);
            }
            Link link = new W5500(bus, select, interrupt);
            try {
                // The driver resets the chip by a command. A pin that was left floating could hold it in reset.
                DigitalOutput.open("ETH_RESET", true);
            } catch (HardwareException e) {
                allowAbsence(e);
            }
            return link;
        } catch (RuntimeException | Error e) {
            close(interrupt);
            close(bus);
            close(select);
            throw e;
        }
    }

    private static void allowAbsence(HardwareException failure) {
        if (failure.reason() != HardwareException.Reason.NO_SUCH_PIN) {
            throw failure;
        }
    }

    private static void close(Resource resource) {
        if (resource != null) {
            resource.close();
        }
    }
}
