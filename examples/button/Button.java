import barebean.DigitalInput;
import barebean.DigitalOutput;

/** Each press of the button switches the LED. Between presses the core sleeps. */
public class Button {
    private static int presses;

    public static void main(String[] args) {
        DigitalOutput led = DigitalOutput.open("LED");
        DigitalInput.open("BUTTON").onPress(() -> {
            led.toggle();
            presses++;
            System.out.println("Press " + presses + ": the LED is " + (led.isOn() ? "on" : "off"));
        });
        // The listener keeps the program alive.
        System.out.println("Press the button");
    }
}
