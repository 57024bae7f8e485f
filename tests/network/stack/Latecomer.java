import barebean.DigitalOutput;
import barebean.net.Network;
import java.io.IOException;

/** Keeps the board's own SLIP link from being made: by holding its pin, and then by leaving it ever more of a full heap. */
public class Latecomer {
    static String obstacle() {
        try {
            return Network.awaitAddress(100).toString();
        } catch (IOException e) {
            return e.getMessage();
        }
    }

    public static void main(String[] args) throws InterruptedException {
        int before = Thread.activeCount();
        DigitalOutput pin = DigitalOutput.open("TX");
        for (int i = 0; i < 5; i++) {
            obstacle();
        }
        System.out.println(obstacle());
        System.out.println("new threads: " + (Thread.activeCount() - before));
        pin.close();
        for (int spare = 0; spare < 1200; spare += 16) {
            Ballast.leave(spare);
            try {
                Thread.sleep(8000);
            } catch (VirtualMachineError heapIsFull) {
                // This famine is a short one.
            }
            Ballast.bytes = null;
        }
        Thread.sleep(8000);
        System.out.println(obstacle());
    }
}
