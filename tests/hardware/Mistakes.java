import barebean.AnalogInput;
import barebean.DigitalInput;
import barebean.DigitalOutput;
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
import barebean.devices.At24c;
import barebean.devices.Oled;
import barebean.devices.SdCard;
import barebean.devices.Tmp105;

/** What a program can get wrong on the lm3s6965evb, with no device attached. */
public class Mistakes {
    public static void main(String[] args) {
        pins();
        buses();
        events();
        // None of the failures has kept a pin.
        for (String pin : new String[] {"LED", "BUTTON", "TX", "RX", "SCL", "SDA", "SCK", "MISO", "PWM", "OLED_CS"}) {
            DigitalInput.open(pin).close();
        }
    }

    private static void pins() {
        Attempt.explain("wrong name", () -> DigitalOutput.open("PF9"));
        Attempt.show("accented name", () -> DigitalOutput.open("LÉD"));
        Attempt.show("wide name", () -> DigitalOutput.open("灯"));
        Attempt.show("empty name", () -> DigitalOutput.open(""));
        Attempt.show("no name", () -> DigitalOutput.open(null));
        Attempt.explain("console", () -> DigitalOutput.open("PA1"));
        Attempt.explain("debug port", () -> DigitalInput.open("PC0"));
        Attempt.explain("not analog", () -> AnalogInput.open("PB1"));
        Attempt.explain("not digital", () -> DigitalInput.open("A0"));
        DigitalOutput led = DigitalOutput.open("LED");
        Attempt.explain("other name", () -> Pwm.open("PF0", 100));
        led.close();
        led.close();
        Attempt.explain("closed toggle", led::toggle);
        Attempt.show("closed high", led::high);
        Attempt.show("closed low", led::low);
        Attempt.explain("slow PWM", () -> Pwm.open("PWM", 1));
        try (Pwm first = Pwm.open("PWM", 1000)) {
            Attempt.explain("shared counter", () -> Pwm.open("LED", 2000));
            Attempt.explain("long pulse", () -> first.setPulseMicros(1001));
            Attempt.show("no duty cycle", () -> first.setDutyCycle(Double.NaN));
        }
        Attempt.explain("no noise", HardwareRandom::nextInt);
        Attempt.explain("long watchdog", () -> Watchdog.start(1_000_000));
        Attempt.explain("past the block", () -> Registers.at(0xE000ED00, 8).read(8));
        Attempt.show("unaligned", () -> Registers.at(0xE000ED00, 8).read(2));
    }

    private static void buses() {
        Attempt.explain("swapped", () -> I2c.open("SDA", "SCL", 100_000));
        Attempt.explain("two controllers", () -> I2c.open("PB2", "PA7", 100_000));
        Attempt.explain("slow I2C", () -> I2c.open("SCL", "SDA", 100));
        I2c bus = I2c.open();
        Attempt.explain("bus twice", I2c::open);
        Attempt.explain("no thermometer", () -> new Tmp105(bus));
        Attempt.explain("no EEPROM", () -> new At24c(bus, 4096));
        Attempt.explain("EEPROM in kilobits", () -> new At24c(bus, 32));
        Attempt.explain("shifted address", () -> bus.probe(0x90));
        Attempt.show("past the array", () -> bus.read(0x48, new byte[2], 1, 2));
        bus.close();
        Attempt.explain("closed bus", () -> bus.probe(0x48));
        try (Spi spi = Spi.open(); DigitalOutput select = DigitalOutput.open("SD_CS", true);
                DigitalOutput taken = DigitalOutput.open("OLED_POWER")) {
            Attempt.explain("no card", () -> new SdCard(spi, select));
            Attempt.explain("display on " + taken, () -> Oled.open(spi));
            Attempt.explain("mode", () -> spi.configure(1000, 4));
        }
        Attempt.explain("baud", () -> Uart.open(9_000_000));
    }

    private static void events() {
        Attempt.explain("no such IRQ", () -> Interrupts.attach(44, () -> { }));
        Attempt.explain("negative IRQ", () -> Interrupts.attach(-1, () -> { }));
        Attempt.explain("console's IRQ", () -> Interrupts.attach(5, () -> { }));
        Attempt.explain("no period", () -> Timers.everyMillis(0, () -> { }));
        DigitalInput button = DigitalInput.open("BUTTON");
        button.onPress(() -> { });
        Attempt.explain("second listener", () -> button.onPress(() -> { }));
        Attempt.explain("pin's IRQ", () -> Interrupts.attach(30, () -> { }));
        button.close();
        Attempt.explain("closed input", () -> button.onPress(() -> { }));
        Subscription[] all = new Subscription[16];
        for (int i = 0; i < all.length; i++) {
            all[i] = Interrupts.attach(8 + i, () -> { });
        }
        Attempt.explain("too many", () -> Interrupts.attach(24, () -> { }));
        for (Subscription subscription : all) {
            subscription.close();
        }
    }
}
