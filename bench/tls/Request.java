import barebean.WallClock;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;

/** Fetches a page by HTTPS, and prints its length. The arguments are the URL and the time. */
public class Request {
    public static void main(String[] arguments) throws IOException {
        WallClock.set(Long.parseLong(arguments[1]));
        try (InputStream in = new URL(arguments[0]).openStream()) {
            byte[] piece = new byte[256];
            int length = 0;
            for (int count; (count = in.read(piece)) >= 0;) {
                length += count;
            }
            System.out.println(length);
        }
    }
}
