// bench: --board lm3s6965evb -Xint
import barebean.Interrupts;
import barebean.Registers;
import barebean.Subscription;

/**
 * The most instructions from a timer's interrupt to the first line of its listener, while the main thread
 * computes. The figure includes one call to read the clock, and is exact to one tick of 20 instructions.
 */
public class InterruptLatency {
    private static final int NANOS_PER_TICK = 20;
    private static final int ROUNDS = 100;

    private static final int TIMER0_IRQ = 19;
    private static final int TIMER0_CLOCK = 1 << 16;
    private static final int MODE = 0x04;
    private static final int CONTROL = 0x0c;
    private static final int INTERRUPT_MASK = 0x18;
    private static final int INTERRUPT_CLEAR = 0x24;
    private static final int LOAD = 0x28;

    private static final Registers TIMER0 = Registers.at(0x40030000, 0x40);
    /** Counts down through 24 bits. */
    private static final Registers SYSTICK_VALUE = Registers.at(0xE000E018, 4);

    private static volatile int heardAt;
    private static int work;

    public static void main(String[] args) {
        Registers.at(0x400FE104, 4).modify(0, TIMER0_CLOCK, TIMER0_CLOCK);
        TIMER0.write(MODE, 1);
        TIMER0.write(INTERRUPT_MASK, 1);
        Subscription subscription = Interrupts.attach(TIMER0_IRQ, () -> {
            heardAt = SYSTICK_VALUE.read(0);
            TIMER0.write(INTERRUPT_CLEAR, 1);
        });
        // The first round translates the listener.
        lateness(100);
        int worst = 0;
        for (int round = 0; round < ROUNDS; round++) {
            worst = Math.max(worst, lateness(100 + round));
        }
        subscription.close();
        System.out.println("From an interrupt to its listener: instructions | " + worst * NANOS_PER_TICK + " | <= 600");
    }

    private static int lateness(int delay) {
        heardAt = -1;
        TIMER0.write(LOAD, delay);
        int before = SYSTICK_VALUE.read(0);
        TIMER0.write(CONTROL, 1);
        int after = SYSTICK_VALUE.read(0);
        while (heardAt < 0) {
            work = work * 31 + delay;
        }
        // The write lies midway between the two reads.
        return (before - heardAt & 0xffffff) - (before - after & 0xffffff) / 2 - delay;
    }
}
