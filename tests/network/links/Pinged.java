import barebean.Board;
import barebean.net.Network;
import java.io.IOException;

/** Answers pings on the board's own link. Input makes it say how the link is, reset the board, or end. */
public class Pinged {
    public static void main(String[] args) throws IOException {
        Network.setAddress("10.0.0.2/24", null, null);
        Network.awaitAddress(0);
        System.out.println("up");
        for (int key = System.in.read(); key != 'q'; key = System.in.read()) {
            if (key == 'r') {
                Board.reset();
            }
            try {
                Network.awaitAddress(1);
                System.out.println("state: fine");
            } catch (IOException e) {
                System.out.println("state: " + e.getMessage());
            }
        }
        System.out.println("done");
    }
}
