import barebean.DigitalOutput;
import barebean.Spi;
import barebean.devices.Canvas;
import barebean.devices.Oled;
import barebean.devices.SdCard;

/**
 * Copies an SD card's block 1 to its last, inverted, while another thread draws on the display that shares its
 * bus. Prints the picture, a digit for each pixel.
 */
public class Blocks {
    public static void main(String[] args) throws InterruptedException {
        Spi bus = Spi.open();
        SdCard card = new SdCard(bus, DigitalOutput.open("SD_CS", true));
        Oled display = Oled.open(bus);
        Thread painter = new Thread(() -> paint(display));
        painter.start();
        byte[] block = new byte[SdCard.BLOCK_SIZE];
        do {
            card.read(1, block);
            for (int i = 0; i < block.length; i++) {
                block[i] ^= -1;
            }
            card.write(card.blockCount() - 1, block);
            Thread.yield();
        } while (painter.isAlive());
        System.out.println(card.blockCount() + " blocks");
        Attempt.show("past the end", () -> card.read(card.blockCount(), block));
        Attempt.show("short block", () -> card.write(0, new byte[511]));
        for (int y = 0; y < Oled.HEIGHT; y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < Oled.WIDTH; x++) {
                row.append(Integer.toHexString(display.getPixel(x, y)));
            }
            System.out.println(row);
        }
    }

    private static void paint(Oled display) {
        StringBuilder text = new StringBuilder();
        for (char character = ' '; character <= '~'; character++) {
            text.append(character).append(character % 20 == 11 ? "\n" : "");
        }
        display.drawText(1, 0, text + "°é", Canvas.WHITE);
        for (int grey = 0; grey < 16; grey++) {
            display.fillRect(3 + 5 * grey, 42 + grey, 5, 7, grey);
            display.show();
            Thread.yield();
        }
    }
}
