package barebean;

import java.security.BasicPermission;
import java.security.Permission;

/**
 * The right to open a piece of hardware, which is checked once a security manager is installed. The object
 * that opening returns is not checked again, so handing it to other code hands on the right.
 *
 * <table>
 * <caption>Names</caption>
 * <tr><td>{@code gpio.PIN}, {@code uart.PIN}, {@code i2c.PIN}, {@code spi.PIN}, {@code adc.PIN},
 *     {@code pwm.PIN}<td>That use of a pin, under any of its names. A bus needs all its pins.
 * <tr><td>{@code irq.N}<td>Attaching a handler to an interrupt line
 * <tr><td>{@code registers.FIRST-LAST}<td>The bytes from one hexadecimal address to another
 * <tr><td>{@code storage.KEY}<td>Reading and changing a key of the {@link Store}
 * <tr><td>{@code timer}, {@code watchdog}, {@code random}, {@code reset}<td>{@link Timers},
 *     {@link Watchdog}, {@link HardwareRandom} and {@link Board#reset}
 * <tr><td>{@code mount}<td>Mounting, unmounting and formatting volumes
 * <tr><td>{@code clock}<td>Setting the {@link WallClock}
 * <tr><td>{@code network}<td>The link and the address, through {@link barebean.net.Network}
 * </table>
 *
 * <p>A name may end in {@code .*} to cover all that start so, and {@code *} covers everything.
 */
@SuppressWarnings("serial")
public final class HardwarePermission extends BasicPermission {
    private static final String REGISTERS = "registers.";

    /**
     * Makes a permission. Its {@code getName} has the chip's name for a pin.
     *
     * @param name one of the names above
     * @throws IllegalArgumentException if it is none of them
     * @throws HardwareException if the board has no such pin
     */
    public HardwarePermission(String name) {
        super(canonical(name));
    }

    /** {@return whether this covers all that the other does} */
    @Override
    public boolean implies(Permission other) {
        if (other instanceof HardwarePermission && isRange(getName()) && isRange(other.getName())) {
            return address(getName(), true) <= address(other.getName(), true)
                    && address(other.getName(), false) <= address(getName(), false);
        }
        return super.implies(other);
    }

    private static String canonical(String name) {
        String kind = name.substring(0, name.indexOf('.') + 1);
        String rest = name.substring(kind.length());
        if (isAmong(" gpio. uart. i2c. spi. adc. pwm. ", kind)) {
            return rest.equals("*") ? name : kind.concat(Board.chipPinName(rest));
        }
        boolean isKnown = isRange(name) ? 0 <= address(name, true) && address(name, true) <= address(name, false)
                : kind.equals("irq.") ? rest.equals("*") || number(rest.substring(rest.startsWith("-") ? 1 : 0), 10) >= 0
                : kind.isEmpty() ? isAmong(" timer watchdog random reset mount clock network * ", name)
                : isAmong(" registers. storage. ", kind);
        if (!isKnown) {
            throw new IllegalArgumentException("no hardware permission is called \"" + name
                    + "\"; names are like gpio.LED, i2c.*, irq.7, registers.40004000-40004fff, storage.KEY and timer");
        }
        return name;
    }

    private static boolean isAmong(String words, String word) {
        return word.indexOf(' ') < 0 && words.contains(" " + word + " ");
    }

    private static boolean isRange(String name) {
        return name.startsWith(REGISTERS) && !name.equals("registers.*");
    }

    /** Negative if the range is malformed. */
    private static long address(String name, boolean first) {
        int dash = name.indexOf('-');
        return dash < 0 ? -1 : number(first ? name.substring(REGISTERS.length(), dash) : name.substring(dash + 1), 16);
    }

    /** Negative unless the text is a number of at most 32 bits. */
    private static long number(String text, int radix) {
        long value = text.isEmpty() ? -1 : 0;
        for (int i = 0; i < text.length() && value >= 0; i++) {
            int digit = Math.max("0123456789abcdef".indexOf(text.charAt(i)), "0123456789ABCDEF".indexOf(text.charAt(i)));
            value = value * radix + digit;
            value = digit < 0 || digit >= radix || value >>> 32 != 0 ? -1 : value;
        }
        return value;
    }
}
