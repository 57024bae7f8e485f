import barebean.Pwm;
import barebean.Registers;

/** Samples what the Pico's pin 14 drives, and prints the rising edges and the share of high samples in 100 ms. */
public class Pulses {
    private static final Registers PIN_STATUS = Registers.at(0x40014000 + 8 * 14, 4);
    private static final int OUT_TO_PAD = 1 << 9;
    private static final int SAMPLES = 400;

    public static void main(String[] args) throws InterruptedException {
        try (Pwm output = Pwm.open("GP14", 50)) {
            measure("opened");
            output.setDutyCycle(0.25);
            measure("a quarter");
            output.setFrequency(100);
            measure("faster");
            output.setPulseMicros(7500);
            measure("7500 us");
            output.setDutyCycle(1, 1);
            measure("full");
        }
    }

    private static void measure(String name) throws InterruptedException {
        Thread.sleep(45);
        int rises = 0;
        int highs = 0;
        boolean before = isHigh();
        long start = System.nanoTime();
        for (int i = 1; i <= SAMPLES; i++) {
            Thread.sleep(0, (int) (start + i * 250_000L - System.nanoTime()));
            boolean high = isHigh();
            rises += high && !before ? 1 : 0;
            highs += high ? 1 : 0;
            before = high;
        }
        System.out.println(name + ": " + rises * 10 + " Hz, " + (100 * highs + SAMPLES / 2) / SAMPLES + "%");
    }

    private static boolean isHigh() {
        return (PIN_STATUS.read(0) & OUT_TO_PAD) != 0;
    }
}
