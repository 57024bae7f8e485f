package barebean;

import barebean.HardwareException.Reason;
import barebean.internal.Guard;
import barebean.vm.Vm;

/** Finds pins by name, and claims them. */
final class Pins {
    // The parts of what find returns, as in hal/pins.h.
    static final int NUMBER = 0xff;
    static final int ACTIVE_LOW = 1 << 16;
    static final int PULL_SHIFT = 17;

    static final int NONE = 0xff;

    private Pins() {
    }

    /** The pin's number, with what the board says about its wiring. */
    static int find(String name) {
        int pin = lookUp(name.toString());
        if (pin < 0) {
            throw new HardwareException(Reason.NO_SUCH_PIN, explainAbsence(name));
        }
        return pin;
    }

    /**
     * Takes the pins for the resource, in the order of the kind's signals. A null name is no pin. A constructor allocates
     * nothing after this, since nobody could free the pins if the heap were full.
     */
    static void claim(Resource resource, int kind, String... names) {
        String lack = explainLack(kind);
        if (lack != null) {
            throw new HardwareException(Reason.UNSUPPORTED, lack);
        }
        int pins = -1;
        for (int i = 0; i < names.length; i++) {
            if (names[i] != null) {
                int pin = find(names[i]);
                if (Vm.manager != null) {
                    Guard.check(permission(kind), nameOf(pin & NUMBER));
                }
                // A lone pin brings along its return line, if the board gives it one.
                pins = names.length == 1 ? pin | 0xffff0000 : pins ^ (~pin & NUMBER) << 8 * i;
            }
        }
        if (pins == -1 && Vm.manager != null) {
            Guard.check(permission(kind), "*");
        }
        int status = resource.claim(kind, pins);
        if (status != Hal.OK) {
            throw Resource.refusal(status, resource.explainClaim(status, kind, pins, names));
        }
    }

    private static String permission(int kind) {
        return switch (kind) {
            case Hal.GPIO -> "gpio";
            case Hal.UART -> "uart";
            case Hal.I2C -> "i2c";
            case Hal.SPI -> "spi";
            case Hal.ADC -> "adc";
            default -> "pwm";
        };
    }

    private static native int lookUp(String name);

    /** The chip's name for a pin, or null if there is no such pin. */
    static native String nameOf(int pin);

    /** One of the board's own names, or null past the last. */
    static native String aliasAt(int index);

    private static native String explainAbsence(String name);

    /** Null if the board has such hardware. */
    private static native String explainLack(int kind);

    static native boolean supports(int kind);
}
