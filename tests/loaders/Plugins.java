import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.net.URLStreamHandler;

/**
 * Runs a plug-in from each argument: a folder or a JAR on the class path, perhaps behind the handler "own:".
 */
public class Plugins {
    /** Hands out copies, as a handler for a serial line or a memory card would. */
    static class Own extends URLStreamHandler {
        @Override
        protected URLConnection openConnection(URL location) {
            return new URLConnection(location) {
                @Override
                public void connect() {}

                @Override
                public InputStream getInputStream() throws IOException {
                    InputStream in = Plugins.class.getResourceAsStream(url.getPath());
                    if (in == null) {
                        throw new IOException("nothing at " + url);
                    }
                    return new ByteArrayInputStream(in.readAllBytes());
                }
            };
        }
    }

    public static void main(String[] arguments) throws IOException {
        for (String place : arguments) {
            URL url = place.startsWith("own:") ? new URL(null, place, new Own())
                                               : Plugins.class.getResource(place);
            try (URLClassLoader loader = new URLClassLoader(new URL[] {url})) {
                Class.forName("acme.Plugin", true, loader);
                System.out.println(loader.getResource("acme/none.txt"));
            } catch (ClassNotFoundException e) {
                System.out.println(e);
                System.err.println(e.getCause());
            }
        }
    }
}
