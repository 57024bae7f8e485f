import barebean.Pwm;
import barebean.Registers;

/** Changes the pitch of the Pico's pin 14 in many ways, and prints the width and the period that it ends with. */
public class Sweep {
    private static final Registers SLICE = Registers.at(0x40050000 + 0x14 * 7, 0x14);

    public static void main(String[] args) {
        Pwm output = Pwm.open("GP14", 4000);
        output.setDutyCycle(0.10);
        sweep(output);
        output.setDutyCycle(1, 3);
        sweep(output);
        output.setPulseMicros(200);
        sweep(output);

        output.setFrequency(30_000_000);
        output.setDutyCycle(0.10);
        Attempt.show("too fast", () -> output.setFrequency(100_000_000));
        Attempt.show("too wide", () -> output.setDutyCycle(3, 2));
        sweep(output);
    }

    private static void sweep(Pwm output) {
        for (int hertz = 4000; hertz <= 12_000; hertz += 40) {
            output.setFrequency(hertz);
        }
        output.setFrequency(30_000_000);
        output.setFrequency(4000);
        System.out.println((SLICE.read(0x0C) & 0xffff) + " of " + (SLICE.read(0x10) + 1));
    }
}
