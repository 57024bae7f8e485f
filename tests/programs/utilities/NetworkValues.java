import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

// test: skip stress
/** URLs, URIs and addresses as values. Only literal addresses are compared, so that OpenJDK resolves no name. */
public class NetworkValues extends NamedChecks {
    static final String[] PIECES = {"s:", "//", "/", "a", "B", "1", "256", ".", "..", "../", ":", "@", "[", "]",
            "[::1]", "[::1%e0]", "1.2.3.4", "%", "%2f", "%2F", "?", "#", "-", "_", "\u00e9", " ", "\u2003",
            "h.x", "99999999999"};
    static final String[] STARTS = {"", "s://", "S://h/", "s:", "/"};
    static final Random RANDOM = new Random(11);

    static String text() {
        StringBuilder text = new StringBuilder(STARTS[RANDOM.nextInt(STARTS.length)]);
        for (int count = RANDOM.nextInt(5); count > 0; count--) {
            text.append(PIECES[RANDOM.nextInt(PIECES.length)]);
        }
        return text.toString();
    }

    static List<Object> parts(URI uri) {
        return Arrays.asList(uri, uri.getScheme(), uri.getSchemeSpecificPart(), uri.getAuthority(), uri.getUserInfo(),
                uri.getHost(), uri.getPort(), uri.getPath(), uri.getQuery(), uri.getFragment());
    }

    static List<Object> parts(URL url) {
        return Arrays.asList(url, url.getAuthority(), url.getUserInfo(), url.getHost(), url.getPort(),
                url.getDefaultPort(), url.getPath(), url.getQuery(), url.getRef());
    }

    static void seededUris() {
        URI base = URI.create("s://h/a/b?q");
        for (int i = 0; i < 250; i++) {
            String text = text();
            show(text, () -> {
                URI uri = new URI(text);
                URI lower = new URI(text.toLowerCase());
                return List.of(parts(uri), uri.normalize(), base.resolve(uri), base.relativize(uri),
                        Integer.signum(uri.compareTo(base)), uri.equals(lower) && uri.hashCode() == lower.hashCode());
            });
            show(" as a server", () -> new URI(text).parseServerAuthority().getHost());
            show(" as a URL", () -> parts(new URL(text.replaceFirst("^[sS]:", "https:"))));
        }
    }

    static void uris() {
        for (String host : new String[] {"a-.b", "-a", "a..b", "a.1", "1", "a.b.", "1.2.3.256",
                     "1.2.3", "a_b", "a/b"}) {
            show(host, () -> parts(new URI("s://" + host)) + " " + attempt(() -> new URI("s", host, "/", null)));
        }
        show("user", () -> parts(new URI("s", "a@b/c", "::1", -1, "/%20", "%20", null)));
        show("port", () -> new URI("s", null, "h", -2, null, null, null));
        show("relative", () -> new URI("s", "h", "path", null));
        show("specific", () -> new URI("s", "a%20b%", null));
        show("colon", () -> parts(URI.create("s:/a/").relativize(URI.create("s:/a/b:c"))));
        show("order", () -> URI.create("s://h:9").compareTo(URI.create("s://h:10")) < 0);
        show("zeros", () -> URI.create("s://h:09").equals(URI.create("S://H:9")));
        show("exception", () -> new URISyntaxException("a", "b", -2));
        show("no charset", () -> URLEncoder.encode("a", (Charset) null));
    }

    static void urls() {
        for (String text : new String[] {"https://me@node.invalid:8443/a?x=1#top", "HTTP://node.invalid",
                     "ftp://[::1]/a", "mailto:a@b.invalid?subject=c", "mailto:", "http://[1]/", "http://a\tb/",
                     "gopher://a/"}) {
            show(text, () -> parts(new URL(text)) + " " + new URL(text).toURI().toURL());
        }
        show("host", () -> new URL("http", "a/b", "/"));
        show("two marks", () -> parts(new URL("http", "h", "/a?b?c")) + " " + parts(new URL("http://h/a?b?c")));
        show("no authority", () -> parts(new URL(new URL("file:/a/b"), "//?q")));
        show("only a query", () -> parts(new URL(new URL("https://h:8"), "?q")));
        show("same", () -> new URL("http://[::1]/a").equals(new URL("http://[0:0:0:0:0:0:0:1]:80/a")));
        show("hash", () -> new URL("https://127.0.0.1/a").hashCode());
        show("not absolute", () -> URI.create("a").toURL());
    }

    static void addresses() {
        for (String literal : new String[] {"127.1", "258", "1.2.772", "::1", "[fe80::a0b1%3]", "::ffff:1.2.3.4",
                     "1:2:3:4:5:6:7.8.9.10", "[1::2::3]", "[1:2:3:4:5:6:7]", "[12345::]"}) {
            show(literal, () -> {
                InetAddress address = InetAddress.getByName(literal);
                return address + " " + address.hashCode() + " " + new InetSocketAddress(literal, 7);
            });
        }
        show("wildcard", () -> new InetSocketAddress((InetAddress) null, 7).getPort());
        show("no host", () -> InetSocketAddress.createUnresolved(null, 7));
    }

    public static void main(String[] args) {
        showsMessages = false;
        seededUris();
        uris();
        urls();
        addresses();
    }
}
