import barebean.Board;
import barebean.DigitalOutput;

/** Blinks the LED of any board. */
public class Blinky {
    public static void main(String[] args) throws InterruptedException {
        System.out.println("Blinking " + Board.chipPinName("LED") + " on " + Board.name());
        try (DigitalOutput led = DigitalOutput.open("LED")) {
            while (true) {
                led.toggle();
                Thread.sleep(100);
            }
        }
    }
}
