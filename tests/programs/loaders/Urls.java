import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;

/** Parsing, resolving and comparing URLs, and handlers of the program's own. Nothing is connected to. */
public class Urls {
    static class Echo extends URLStreamHandler {
        @Override
        protected URLConnection openConnection(URL location) {
            return new URLConnection(location) {
                @Override
                public void connect() {}

                @Override
                public InputStream getInputStream() {
                    return new ByteArrayInputStream(url.getFile().getBytes());
                }
            };
        }

        @Override
        protected int getDefaultPort() {
            return 7;
        }
    }

    static String parts(URL url) {
        return url + " | " + url.getAuthority() + " " + url.getUserInfo() + " " + url.getHost() + " "
                + url.getPort() + " " + url.getPath() + " " + url.getQuery() + " " + url.getRef();
    }

    static void show(URL context, String spec) {
        try {
            System.out.println(spec + " -> " + parts(new URL(context, spec)));
        } catch (MalformedURLException e) {
            System.out.println(
                    spec + " -> " + (e.getCause() instanceof NumberFormatException ? "no number" : e));
        }
    }

    public static void main(String[] arguments) throws Exception {
        show(null, "echo:/a");
        URL.setURLStreamHandlerFactory(protocol -> protocol.equals("echo") ? new Echo() : null);
        for (String spec : new String[] {"echo:", "echo:a/../b", "echo:/a/./b", "ECHO://Host:8/a?q=1#top",
                     " url:echo://me:pw@h/ ", "echo://h", "echo://h?q", "echo://[::1]:80/a", "echo://h:/a",
                     "echo://h:x/", "echo://h:-2/", "file:///a b", "file:a.jar", "jar:file:/a.jar!/b/c",
                     "jar:file:/a.jar", "a/b", "a/b:c", "1a:b", ""}) {
            show(null, spec);
        }
        for (String base :
                new String[] {"echo://h/a/b/c?q#r", "echo://h", "file:a/b", "jar:file:/x.jar!/a/b"}) {
            System.out.println("from " + base);
            for (String spec :
                    new String[] {"", "d", "./d", "../d", "d/../e/", "/d", "#s", "d?p#s", ".", "file:/z"}) {
                show(new URL(base), spec);
            }
        }
        for (String spec :
                new String[] {"?p", "//g/d", "echo:d", "..", "../../../d", "d/.", "d/./e/..", "..d"}) {
            show(new URL("echo://h/a/b/c?q#r"), spec);
        }
        System.out.println(
                parts(new URL("echo", "::1", 5, "/a?b#c")) + "\n" + parts(new URL("echo", null, "a")));
        URL own = new URL(null, "own:/folder/", new Echo());
        System.out.println(new String(new URL(own, "file?x").openStream().readAllBytes()));
        URL plain = new URL("echo:/a#one");
        URL withPort = new URL("echo", "", 7, "/a#one");
        System.out.println(plain.equals(withPort) + " " + (plain.hashCode() == withPort.hashCode()) + " "
                + plain.equals(new URL("echo:/a")) + " " + plain.sameFile(new URL("echo:/a")) + " "
                + plain.openConnection().getContentLength());
        try {
            URL.setURLStreamHandlerFactory(protocol -> null);
        } catch (Error e) {
            System.out.println(e);
        }
    }
}
