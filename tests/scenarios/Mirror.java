import barebean.DigitalInput;
import barebean.DigitalOutput;

/** Lights the LED while the button is down, and ends with status 3 after two presses. */
public class Mirror {
    public static void main(String[] args) throws InterruptedException {
        DigitalInput button = DigitalInput.open("BUTTON");
        DigitalOutput led = DigitalOutput.open("LED");
        led.off();
        System.out.println(button.isOn() ? "held at the start" : "free at the start");
        for (int press = 1; press <= 2; press++) {
            await(button, true);
            led.on();
            System.out.println("pressé " + press);
            await(button, false);
            led.off();
        }
        System.exit(3);
    }

    static void await(DigitalInput button, boolean down) throws InterruptedException {
        while (button.isOn() != down) {
            Thread.sleep(1);
        }
    }
}
