import barebean.I2c;
import barebean.devices.Tmp105;

/** Lists the bus, and reads each device on it as a thermometer. */
public class Thermometers {
    public static void main(String[] args) {
        I2c bus = I2c.open();
        for (int address : bus.scan()) {
            Tmp105 thermometer = new Tmp105(bus, address);
            System.out.println(Integer.toHexString(address) + " " + thermometer.readMilliCelsius() + " "
                    + (int) (thermometer.readCelsius() * 10_000));
        }
    }
}
