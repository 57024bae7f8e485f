import barebean.I2c;
import barebean.Spi;
import barebean.devices.Oled;
import barebean.devices.Tmp105;

public class Thermometer {
    public static void main(String[] args) throws InterruptedException {
        var sensor = new Tmp105(I2c.open());
        var display = Oled.open(Spi.open());
        while (true) {
            int degrees = sensor.readMilliCelsius() / 1000;
            display.clear();
            display.drawText(4, 12, "It is " + degrees + " degrees", Oled.WHITE);
            display.fillRect(4, 32, 120, 16, 3);
            display.fillRect(4, 32, 3 * degrees, 16, Oled.WHITE);
            display.show();
            System.out.println(degrees + " °C");
            Thread.sleep(500);
        }
    }
}
