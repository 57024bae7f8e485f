package barebean.devices;

import barebean.I2c;

/**
 * A TMP105 thermometer, or a TMP75 or TMP175, which have the same registers. It measures by itself about four
 * times a second, in steps of 1/16 &deg;C, and a read returns the latest result.
 */
public final class Tmp105 {
    /** The device's address when its pin A0 is low. */
    public static final int DEFAULT_ADDRESS = 0x48;

    private static final int TEMPERATURE = 0;
    private static final int CONFIGURATION = 1;
    private static final int TWELVE_BITS = 3 << 5;

    private final I2c bus;
    private final int address;

    /**
     * Sets up the thermometer at {@link #DEFAULT_ADDRESS}.
     *
     * @param bus its bus
     * @throws barebean.HardwareException if it does not answer
     */
    public Tmp105(I2c bus) {
        this(bus, DEFAULT_ADDRESS);
    }

    /**
     * Sets up a thermometer.
     *
     * @param bus its bus
     * @param address its address
     * @throws barebean.HardwareException if it does not answer
     */
    public Tmp105(I2c bus, int address) {
        this.bus = bus;
        this.address = address;
        bus.writeRegister(address, CONFIGURATION, TWELVE_BITS);
    }

    /** {@return the temperature in degrees Celsius} */
    public double readCelsius() {
        return readSixteenths() / 16.0;
    }

    /** {@return the temperature in thousandths of a degree Celsius, with no floating-point code in the image} */
    public int readMilliCelsius() {
        return readSixteenths() * 1000 / 16;
    }

    private int readSixteenths() {
        byte[] word = new byte[2];
        bus.writeRead(address, new byte[] {TEMPERATURE}, word);
        return word[0] << 4 | (word[1] & 0xff) >> 4;
    }
}
