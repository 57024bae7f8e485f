package guest;

import barebean.Board;
import barebean.DigitalOutput;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;

/** Asks its own server how often to blink, and then tries what its host has not allowed. */
public class Signal implements Runnable {
    @Override
    public void run() {
        try (DigitalOutput led = DigitalOutput.open("LED")) {
            URL home = Signal.class.getResource("Signal.class");
            String jar = home.getPath().substring(0, home.getPath().indexOf('!'));
            int blinks = Integer.parseInt(fetch(new URL(new URL(jar), "blinks.txt")).trim());
            for (int i = 0; i < 2 * blinks; i++) {
                led.toggle();
                Thread.sleep(100);
            }
            fetch(new URL("http://127.0.0.1/"));
        } catch (IOException | InterruptedException | SecurityException failure) {
            System.out.println(failure.getMessage());
        }
        try {
            Board.reset();
        } catch (SecurityException refusal) {
            System.out.println(refusal.getMessage());
        }
    }

    private static String fetch(URL url) throws IOException {
        try (InputStream in = url.openStream()) {
            return new String(in.readAllBytes());
        }
    }
}
