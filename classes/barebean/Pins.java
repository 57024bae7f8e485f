package barebean;

import barebean.HardwareException.Reason;
import barebean.internal.Guard;
import barebean.vm.Vm;

/** Finds pins by name, claims them, and explains why a claim failed. */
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
            throw new HardwareException(Reason.NO_SUCH_PIN,
                    Board.name() + " has no pin \"" + name + "\"; it has " + summary());
        }
        return pin;
    }

    /**
     * Takes the pins for the resource, in the order of the kind's signals. A null name is no pin. A constructor allocates
     * nothing after this, since nobody could free the pins if the heap were full.
     */
    static void claim(Resource resource, int kind, String... names) {
        if (!supports(kind)) {
            throw Hal.lacking(kind == Hal.UART ? "UART besides the console" : kindName(kind));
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
            throw status == Hal.IN_USE ? inUse(kind, pins, resource) : unfit(kind, names, resource);
        }
    }

    /** It calls toString itself, since appending an Object would link the toString of every class. */
    private static HardwareException inUse(int kind, int pins, Resource resource) {
        for (int rest = pins; rest != -1; rest >>= 8) {
            int pin = rest & NUMBER;
            int owner = pin == NONE ? 0 : ownerOf(pin);
            if (owner != 0) {
                return refusal(Reason.IN_USE, resource, "pin " + nameOf(pin) + " is in use by " + kindName(owner));
            }
        }
        return refusal(Reason.IN_USE, resource, "its ".concat(kindName(kind)).concat(" hardware is in use on other pins"));
    }

    private static HardwareException refusal(Reason reason, Resource resource, String cause) {
        return new HardwareException(reason, "cannot open ".concat(resource.toString()).concat(": ").concat(cause));
    }

    private static HardwareException unfit(int kind, String[] names, Resource resource) {
        String cause = "the pins must be different ones of the same controller";
        for (int signal = names.length - 1; signal >= 0; signal--) {
            if (names[signal] != null && !serves(find(names[signal]) & NUMBER, kind, signal)) {
                cause = "pin " + names[signal] + " cannot do that" + alternatives(kind, signal);
            }
        }
        return refusal(Reason.UNSUPPORTED, resource, cause);
    }

    private static String alternatives(int kind, int signal) {
        String list = "";
        for (int pin = 0, found = 0; pin < NONE && found < 8; pin++) {
            if (serves(pin, kind, signal) && ownerOf(pin) == 0) {
                list = list.concat(found++ == 0 ? "; try " : ", ").concat(nameOf(pin));
            }
        }
        return list;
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

    private static String kindName(int kind) {
        return switch (kind) {
            case Hal.GPIO -> "GPIO";
            case Hal.UART -> "UART";
            case Hal.I2C -> "I2C";
            case Hal.SPI -> "SPI";
            case Hal.ADC -> "ADC";
            case Hal.PWM -> "PWM";
            case Hal.CONSOLE -> "the console";
            default -> "the debug port";
        };
    }

    /** The board's names, then the chip's as ranges. */
    private static String summary() {
        String list = "";
        for (int i = 0; aliasAt(i) != null; i++) {
            list = list.concat(aliasAt(i)).concat(", ");
        }
        for (int i = 0; rangeAt(i) != null; i++) {
            list = list.concat(i == 0 ? "" : ", ").concat(rangeAt(i));
        }
        return list.isEmpty() ? "none" : list;
    }

    private static native int lookUp(String name);

    /** The chip's name for a pin, or null if there is no such pin. */
    static native String nameOf(int pin);

    /** One of the board's own names, or null past the last. */
    static native String aliasAt(int index);

    private static native String rangeAt(int index);

    private static native int ownerOf(int pin);

    private static native boolean serves(int pin, int kind, int signal);

    static native boolean supports(int kind);
}
