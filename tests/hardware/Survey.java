import barebean.AnalogInput;
import barebean.Board;
import barebean.DigitalInput;
import barebean.DigitalOutput;
import barebean.HardwareException;
import barebean.HardwareRandom;
import barebean.I2c;
import barebean.Interrupts;
import barebean.Pwm;
import barebean.Registers;
import barebean.Spi;
import barebean.Subscription;
import barebean.Timers;
import barebean.Uart;
import barebean.Watchdog;

/** Uses each peripheral on the board's default pins. A less urgent thread shows that it runs during a wait. */
public class Survey {
    private static final int FREE_IRQ = 26;
    private static final int SET_PENDING = 0xE000E200;

    private static volatile int beats;
    private static volatile int calls;

    public static void main(String[] args) {
        Thread heart = new Thread(Survey::beat);
        heart.setDaemon(true);
        heart.setPriority(Thread.MIN_PRIORITY);
        heart.start();
        for (String name : Board.pinNames()) {
            Board.chipPinName(name);
        }
        use(Board.Peripheral.GPIO, () -> {
            try (DigitalOutput led = DigitalOutput.open("LED"); DigitalInput button = DigitalInput.open("BUTTON")) {
                led.toggle();
                require(led.isOn() && !button.isOn());
            }
        });
        use(Board.Peripheral.UART, () -> {
            try (Uart uart = Uart.open(115200)) {
                uart.output().write(new byte[100]);
                uart.output().flush();
            }
        });
        use(Board.Peripheral.I2C, () -> {
            try (I2c bus = I2c.open()) {
                bus.write(0x21, (byte) 1);
            }
        });
        use(Board.Peripheral.SPI, () -> {
            try (Spi bus = Spi.open()) {
                bus.write(new byte[40]);
                require(bus.frequency() > 500_000 && bus.frequency() <= 1_000_000);
            }
        });
        use(Board.Peripheral.ADC, () -> {
            try (AnalogInput input = AnalogInput.open("A0")) {
                require(input.readRaw() < 1 << input.bits());
            }
        });
        use(Board.Peripheral.PWM, () -> {
            try (Pwm output = Pwm.open("PWM", 50)) {
                output.setPulseMicros(1500);
                require(output.steps() > 30_000);
            }
        });
        use(Board.Peripheral.RANDOM, () -> require(HardwareRandom.nextLong() != HardwareRandom.nextLong()));
        Attempt.show("IRQ", Survey::interrupt);
        Attempt.show("timer", () -> {
            calls = 0;
            Subscription timer = Timers.everyMillis(10, () -> calls++);
            Thread.sleep(105);
            timer.close();
            require(calls == 10);
        });
        use(Board.Peripheral.WATCHDOG, () -> Watchdog.start(5000).feed());
    }

    private static void interrupt() throws InterruptedException {
        Subscription subscription = Interrupts.attach(FREE_IRQ, () -> calls++);
        for (int i = 0; i < 4; i++) {
            if (i == 3) {
                subscription.close();
            }
            Registers.at(SET_PENDING, 4).write(0, 1 << FREE_IRQ);
            Thread.sleep(1);
        }
        require(calls == 3);
    }

    private static void use(Board.Peripheral peripheral, Attempt.Action action) {
        Attempt.show(peripheral + (Board.has(peripheral) ? "" : " (absent)"), () -> {
            int before = beats;
            try {
                action.run();
            } catch (HardwareException e) {
                require(e.reason() != HardwareException.Reason.TIMEOUT || beats - before > 20);
                throw e;
            }
        });
    }

    private static void beat() {
        try {
            for (;; beats++) {
                Thread.sleep(10);
            }
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new IllegalStateException();
        }
    }
}
