package barebean;

import barebean.internal.Guard;
import barebean.internal.Shutdown;

/** Facts about the board, and its reset. */
public final class Board {
    /** What a board may have or lack. Every board has timers. Later versions may add to this list. */
    public enum Peripheral {
        /** {@link DigitalInput} and {@link DigitalOutput}. */
        GPIO,
        /** {@link Uart}. */
        UART,
        /** {@link I2c}. */
        I2C,
        /** {@link Spi}. */
        SPI,
        /** {@link AnalogInput}. */
        ADC,
        /** {@link Pwm}. */
        PWM,
        /** {@link Watchdog}. */
        WATCHDOG,
        /** {@link HardwareRandom}. */
        RANDOM
    }

    /** Why the chip last started. Later versions may add causes. */
    public enum ResetCause {
        /** Power came on, or the chip cannot tell. */
        POWER_ON,
        /** The reset pin or button. */
        PIN,
        /** {@link Board#reset()}, or the request of a debugger or a boot loader. */
        SOFTWARE,
        /** The {@link Watchdog} was not fed in time. */
        WATCHDOG,
        /** The supply sagged. */
        BROWN_OUT,
        /** The CPU locked up. */
        LOCKUP
    }

    private Board() {
    }

    /** {@return the board's name, as given to {@code barebean run --board}} */
    public static native String name();

    /** {@return the frequency of the CPU's clock, in hertz} */
    public static native int cpuHertz();

    /**
     * Tells whether the board has a peripheral.
     *
     * @param peripheral the peripheral
     * @return false if using it would throw for the lack of it
     */
    public static boolean has(Peripheral peripheral) {
        if (peripheral == Peripheral.WATCHDOG) {
            return Watchdog.longestTimeoutMillis() > 0;
        }
        return peripheral == Peripheral.RANDOM ? HardwareRandom.exists()
                : Pins.supports(Hal.GPIO + peripheral.ordinal());
    }

    /** {@return every name that opens a pin: first the board's, then the chip's} */
    public static String[] pinNames() {
        int count = 0;
        while (Pins.aliasAt(count) != null) {
            count++;
        }
        int aliases = count;
        for (int pin = 0; pin < Pins.NONE; pin++) {
            count += Pins.nameOf(pin) == null ? 0 : 1;
        }
        String[] names = new String[count];
        for (int i = 0, pin = 0; i < count; i++) {
            while (names[i] == null) {
                names[i] = i < aliases ? Pins.aliasAt(i) : Pins.nameOf(pin++);
            }
        }
        return names;
    }

    /**
     * Finds which of the chip's pins a name stands for.
     *
     * @param pin any name of a pin, such as {@code "LED"}
     * @return the chip's name for it, such as {@code "PF0"}
     * @throws HardwareException if there is no such pin
     */
    public static String chipPinName(String pin) {
        return Pins.nameOf(Pins.find(pin) & Pins.NUMBER);
    }

    /** {@return why the chip last started} */
    public static ResetCause resetCause() {
        return ResetCause.values()[readResetCause()];
    }

    /**
     * Syncs any files, delivers what was written to sockets, and resets the chip. This does not return, and runs no
     * {@code finally} block or shutdown hook.
     */
    public static void reset() {
        Guard.check("reset", "");
        Shutdown.flush();
        resetChip();
    }

    private static native int readResetCause();

    private static native void resetChip();
}
