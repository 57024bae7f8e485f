import java.io.IOException;
import java.io.InputStream;
import java.net.URL;

/** The HTTP client whose flash is measured. */
public class Get {
    public static void main(String[] args) throws IOException {
        try (InputStream in = new URL("http://10.0.2.2:8000/").openStream()) {
            in.transferTo(System.out);
        }
    }
}
