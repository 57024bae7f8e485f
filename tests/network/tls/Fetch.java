import java.io.IOException;
import java.io.InputStream;
import java.net.URL;

/** Prints what each URL holds. It names nothing of TLS. */
public class Fetch {
    public static void main(String[] urls) {
        for (String url : urls) {
            try (InputStream in = new URL(url).openStream()) {
                int count = 0;
                int sum = 0;
                byte[] piece = new byte[256];
                for (int size; (size = in.read(piece)) >= 0; count += size) {
                    for (int i = 0; i < size; i++) {
                        sum += piece[i] & 0xff;
                    }
                }
                System.out.println(count + " bytes, sum " + sum);
            } catch (IOException e) {
                System.out.println(e);
            }
        }
    }
}
