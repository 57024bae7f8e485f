import barebean.DigitalInput;
import barebean.DigitalOutput;
import barebean.HardwareException;
import barebean.Interrupts;
import barebean.Pull;
import barebean.Registers;
import barebean.Spi;
import barebean.devices.SdCard;
import barebean.net.Network;
import barebean.net.W5500;
import java.util.Arrays;

/** On the pico: waits for a pin and an interrupt as a driver does, and then uses a card while it answers pings. */
public class Sharing {
    /** No peripheral has this line, so only software requests it. */
    private static final int SPARE_IRQ = 26;
    private static final int CONSOLE_IRQ = 20;

    public static void main(String[] args) throws Exception {
        Thread.currentThread().interrupt();
        String waits = awaitPin() + "; " + awaitIrq();
        System.out.println("waits: " + waits + (Thread.interrupted() ? "; still interrupted" : ""));

        Spi bus = Spi.open();
        DigitalOutput cardSelect = DigitalOutput.open("SD_CS", true);
        Network.use(new W5500(bus, DigitalOutput.open("GP13", true)));
        Network.setEthernetAddress(new byte[] {2, (byte) 0xab, (byte) 0xcd, (byte) 0xef, 1, 2});
        Network.setAddress("10.0.0.2/24", null, null);
        SdCard card = new SdCard(bus, cardSelect);
        Network.awaitAddress(0);
        System.out.println("up");

        byte[] block = new byte[512];
        byte[] again = new byte[512];
        for (int i = 0; i < block.length; i++) {
            block[i] = (byte) (i * 7);
        }
        int count = 0;
        for (; count < 2 || System.in.available() == 0; count++) {
            card.write(count % 100, block);
            card.read(count % 100, again);
            if (!Arrays.equals(block, again)) {
                throw new AssertionError();
            }
        }
        System.out.println(count + " blocks are right");
    }

    /** The lowest priority lets it run only once this thread waits. */
    private static void meanwhile(Runnable action) {
        Thread thread = new Thread(action);
        thread.setPriority(Thread.MIN_PRIORITY);
        thread.start();
    }

    private static String failureOf(Runnable action) {
        try {
            action.run();
            return "none";
        } catch (HardwareException e) {
            return e.reason().name();
        } catch (IllegalStateException e) {
            return e.getMessage();
        }
    }

    private static String awaitPin() {
        DigitalInput pin = DigitalInput.open("GP2", Pull.DOWN);
        String results = pin.await(true, 2) + " " + pin.await(false, 0);
        meanwhile(() -> System.out.println("raise the pin"));
        results += " " + pin.await(true, 0);
        String[] second = new String[1];
        meanwhile(() -> {
            second[0] = failureOf(() -> pin.await(false, 0));
            pin.close();
        });
        String first = failureOf(() -> pin.await(false, 0));
        return results + " " + second[0] + " " + first;
    }

    private static String awaitIrq() {
        String results = Interrupts.await(SPARE_IRQ, 2) + " ";
        meanwhile(() -> Registers.at(0xE000E200, 4).write(0, 1 << SPARE_IRQ));
        return results + Interrupts.await(SPARE_IRQ, 0) + " " + failureOf(() -> Interrupts.await(CONSOLE_IRQ, 0)) + " "
                + failureOf(() -> Interrupts.await(99, 0));
    }
}
