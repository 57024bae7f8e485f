package barebean.devices;

import barebean.DigitalOutput;
import barebean.Spi;

/**
 * The lm3s6965evb's display: 128 by 64 pixels behind an SSD0323. Drawing changes a picture of 4 KiB in RAM, and
 * {@link #show()} sends it to the panel.
 *
 * <pre>{@code
 * Oled display = Oled.open(Spi.open());
 * display.drawText(0, 0, "Hello", Oled.WHITE);
 * display.show();
 * }</pre>
 */
public final class Oled extends Canvas implements AutoCloseable {
    /** The panel's width in pixels. */
    public static final int WIDTH = 128;
    /** The panel's height in pixels. */
    public static final int HEIGHT = 64;

    private static final int SET_COLUMNS = 0x15;
    private static final int SET_ROWS = 0x75;
    private static final int SET_CONTRAST = 0x81;
    private static final int HALF_CURRENT = 0x85;
    private static final int SET_REMAP = 0xa0;
    private static final int SET_START_LINE = 0xa1;
    private static final int SET_OFFSET = 0xa2;
    private static final int NORMAL_DISPLAY = 0xa4;
    private static final int SET_MULTIPLEX = 0xa8;
    private static final int SET_CONVERTER = 0xad;
    private static final int DISPLAY_OFF = 0xae;
    private static final int DISPLAY_ON = 0xaf;
    private static final int SET_PHASES = 0xb1;
    private static final int SET_ROW_PERIOD = 0xb2;
    private static final int SET_CLOCK = 0xb3;
    private static final int SET_PRECHARGE = 0xbc;
    private static final int SET_VCOMH = 0xbe;
    private static final int SET_VSL = 0xbf;

    private static final int HERTZ = 4_000_000;
    private static final int MODE = 3;
    private static final int BYTES_PER_ROW = WIDTH / 2;

    private final Spi bus;
    private DigitalOutput select;
    private DigitalOutput data;
    private DigitalOutput power;

    private Oled(Spi bus) {
        super(WIDTH, HEIGHT);
        this.bus = bus;
    }

    /**
     * Switches the display on, all black. It takes the board's pins {@code "OLED_CS"}, {@code "OLED_DC"} and
     * {@code "OLED_POWER"}. The panel never answers, so nothing can tell whether it is there.
     *
     * @param bus its bus, which an {@link SdCard} may share
     * @return the display
     * @throws barebean.HardwareException if the board lacks those pins, or they are in use
     */
    public static Oled open(Spi bus) {
        Oled display = new Oled(bus);
        try {
            display.start();
        } catch (RuntimeException e) {
            display.releasePins();
            throw e;
        }
        return display;
    }

    /** Sends the rows that were drawn on since the last call. Other threads run meanwhile. */
    public synchronized void show() {
        int start = changedStart;
        int end = changedEnd;
        changedStart = HEIGHT;
        changedEnd = 0;
        if (start < end) {
            command(SET_COLUMNS, 0, BYTES_PER_ROW - 1, SET_ROWS, start, end - 1);
            send(true, pixels, start * BYTES_PER_ROW, (end - start) * BYTES_PER_ROW);
        }
    }

    /**
     * Sets the brightness of the whole panel.
     *
     * @param contrast from 0 to 127; it starts at 50
     */
    public void setContrast(int contrast) {
        if (contrast < 0 || contrast > 127) {
            throw new IllegalArgumentException("the contrast runs from 0 to 127: " + contrast);
        }
        command(SET_CONTRAST, contrast);
    }

    /** Switches the display off, and frees its pins. The bus stays open. */
    @Override
    public synchronized void close() {
        try {
            if (power.isOpen() && bus.isOpen()) {
                power.low();
                command(DISPLAY_OFF);
            }
        } finally {
            releasePins();
        }
    }

    private void start() {
        select = DigitalOutput.open("OLED_CS", true);
        data = DigitalOutput.open("OLED_DC", false);
        power = DigitalOutput.open("OLED_POWER", false);
        // The numbers describe how this panel is wired to the controller, and the voltages that it needs.
        command(DISPLAY_OFF, SET_CONTRAST, 50, HALF_CURRENT, SET_REMAP, 0x52, SET_START_LINE, 0, SET_OFFSET, 76,
                NORMAL_DISPLAY, SET_MULTIPLEX, HEIGHT - 1, SET_PHASES, 0x22, SET_ROW_PERIOD, 70, SET_CLOCK, 0xf1,
                SET_VSL, 0x0d, SET_VCOMH, 0x02, SET_PRECHARGE, 0x10, SET_CONVERTER, 0x02);
        show();
        power.high();
        command(DISPLAY_ON);
    }

    private void releasePins() {
        for (DigitalOutput pin : new DigitalOutput[] {power, data, select}) {
            if (pin != null) {
                pin.close();
            }
        }
    }

    private void command(int... words) {
        byte[] bytes = new byte[words.length];
        for (int i = 0; i < words.length; i++) {
            bytes[i] = (byte) words[i];
        }
        send(false, bytes, 0, bytes.length);
    }

    private void send(boolean isData, byte[] bytes, int offset, int length) {
        synchronized (bus) {
            bus.configure(HERTZ, MODE);
            data.set(isData);
            select.low();
            try {
                bus.write(bytes, offset, length);
            } finally {
                select.high();
                // QEMU's panel hears an SD card's idle bytes too, and ignores them only as commands.
                data.low();
            }
        }
    }
}
