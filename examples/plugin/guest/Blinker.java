package guest;

import barebean.Board;
import barebean.DigitalOutput;
import barebean.Registers;

/** Blinks the LED, and then tries what its host has not allowed. */
public class Blinker implements Runnable {
    @Override
    public void run() {
        try (DigitalOutput led = DigitalOutput.open("LED")) {
            for (int i = 0; i < 4; i++) {
                led.toggle();
                Thread.sleep(100);
            }
        } catch (InterruptedException stopped) {
            return;
        }
        attempt(() -> Registers.at(0x40000000, 4));
        attempt(Board::reset);
        attempt(() -> System.exit(1));
    }

    private static void attempt(Runnable act) {
        try {
            act.run();
        } catch (SecurityException refusal) {
            System.out.println(refusal.getMessage());
        }
    }
}
