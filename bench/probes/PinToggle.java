// bench: --board lm3s6965evb -Xint -Dengine=interpreted -Dtarget=100
// bench: --board lm3s6965evb --aot -Dengine=compiled
import barebean.DigitalOutput;

/** The instructions of a call that toggles a pin, which is what one more call adds to a loop. */
public class PinToggle {
    private static final int TURNS = 2000;

    public static void main(String[] args) {
        DigitalOutput led = DigitalOutput.open("LED");
        // The first call translates the methods.
        led.toggle();
        long start = System.nanoTime();
        for (int i = 0; i < TURNS; i++) {
            led.toggle();
        }
        long middle = System.nanoTime();
        for (int i = 0; i < TURNS; i++) {
            led.toggle();
            led.toggle();
            led.toggle();
        }
        long end = System.nanoTime();
        long turn = (middle - start) / TURNS;
        String engine = System.getProperty("engine"), target = System.getProperty("target");
        System.out.println("A pin toggle, " + engine + ": instructions | " + ((end - middle) / TURNS - turn) / 2
                + (target != null ? " | <= " + target : ""));
        System.out.println("A turn of a loop that toggles a pin, " + engine + ": instructions | " + turn);
    }
}
