import barebean.DigitalInput;
import barebean.I2c;
import barebean.Spi;
import barebean.devices.At24c;
import barebean.devices.Oled;
import barebean.devices.Tmp105;

/**
 * A data logger. A thread samples a thermometer into an EEPROM, the main thread plots the samples on the
 * display, and the SELECT button prints them all. The log survives a reset.
 */
public class Logger {
    private static final int SAMPLE_MILLIS = 250;
    private static final int PLOT_TOP = 12;

    public static void main(String[] args) throws InterruptedException {
        I2c bus = I2c.open();
        Tmp105 thermometer = new Tmp105(bus);
        SampleLog log = new SampleLog(new At24c(bus, 4096));
        Oled display = Oled.open(Spi.open());
        System.out.println(log.count() == 0 ? "The log is empty" : "The log ends with " + format(log.latest(1)[0]));

        DigitalInput.open("SELECT").onPress(() -> print(log));
        Thread sensor = new Thread(() -> sample(thermometer, log), "sensor");
        sensor.setPriority(Thread.NORM_PRIORITY + 1);
        sensor.start();

        for (long shown = 0;;) {
            shown = log.awaitAppend(shown);
            int[] samples = log.latest(Oled.WIDTH / 2);
            plot(display, samples);
            System.out.println(format(samples[samples.length - 1]));
        }
    }

    private static void sample(Tmp105 thermometer, SampleLog log) {
        try {
            while (true) {
                Thread.sleep(SAMPLE_MILLIS);
                log.append(thermometer.readMilliCelsius() / 100);
            }
        } catch (InterruptedException e) {
            System.out.println("Sampling has stopped");
        }
    }

    private static void print(SampleLog log) {
        int[] samples = log.latest(log.count());
        System.out.println("sample,temperature");
        for (int i = 0; i < samples.length; i++) {
            System.out.println(i + 1 + "," + format(samples[i]));
        }
        System.out.println("End of the log");
    }

    private static void plot(Oled display, int[] samples) {
        int lowest = Integer.MAX_VALUE;
        int highest = Integer.MIN_VALUE;
        for (int tenths : samples) {
            lowest = Math.min(lowest, tenths - 5);
            highest = Math.max(highest, tenths + 5);
        }
        display.clear();
        display.drawText(0, 0, "Now " + format(samples[samples.length - 1]), Oled.WHITE);
        display.drawRect(0, PLOT_TOP - 2, Oled.WIDTH, Oled.HEIGHT - PLOT_TOP + 2, 4);
        for (int i = 0, lastY = 0; i < samples.length; i++) {
            int y = PLOT_TOP + (highest - samples[i]) * (Oled.HEIGHT - 3 - PLOT_TOP) / (highest - lowest);
            display.drawLine(Math.max(2 * i - 1, 1), i == 0 ? y : lastY, 2 * i + 1, y, Oled.WHITE);
            lastY = y;
        }
        display.show();
    }

    private static String format(int tenths) {
        return (tenths < 0 ? "-" : "") + Math.abs(tenths) / 10 + "." + Math.abs(tenths) % 10 + " °C";
    }
}
