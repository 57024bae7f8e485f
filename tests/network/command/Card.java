import barebean.DigitalOutput;
import barebean.Spi;
import barebean.devices.SdCard;
import barebean.net.Network;
import barebean.net.W5500;
import java.io.IOException;

/** Uses an SD card and a W5500 on one bus. */
public class Card {
    public static void main(String[] arguments) throws IOException {
        Spi bus = Spi.open();
        DigitalOutput ethernet = DigitalOutput.open("ETH_CS", true);
        SdCard card = new SdCard(bus, DigitalOutput.open("GP22", true));
        Network.use(new W5500(bus, ethernet));
        String address = Network.awaitAddress(0).getHostAddress();
        System.out.println(card.blockCount() + " blocks, at " + address);
    }
}
