// test: skip stress
import java.io.File;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.Currency;

/** URIs, addresses and paths, as values. */
public class Identifiers {
    public static void main(String[] args) throws Exception {
        URI base = URI.create("coap://me@node.example:5683/a/b/c?q=1#top");
        String[] texts = {"mailto:a@b.example", "g", "./g/", "../../../g", "/g/./h", "//other/x?y", "#f",
                "a/../b%20c/.", "file:///x", "s://[::1]:80", "s://a_b:1/", "COAP://me@NODE.example:5683/a/b/c?q=1#top",
                "\u00e9?%C3%A9", "a b", ":x", "1:x", "s:", "s://", "/%2", "s://a b/", "x#a#b",
                "coap://me@node.example:5683/a/b/c/d"};
        for (String text : texts) {
            try {
                URI uri = new URI(text);
                System.out.println(Arrays.asList(uri.getScheme(), uri.getSchemeSpecificPart(), uri.getAuthority(),
                        uri.getUserInfo(), uri.getHost(), uri.getPort(), uri.getPath(), uri.getQuery(),
                        uri.getFragment(), uri.normalize(), base.resolve(uri), base.relativize(uri), uri.equals(base),
                        uri.toASCIIString()));
            } catch (URISyntaxException e) {
                System.out.println(e);
            }
        }
        System.out.println(new URI("s", "u", "::1", 8, "/a b%", "q r", "f") + " " + new URI("s", "a b", null));
        System.out.println(URLEncoder.encode("a b&\u00e9*~", "UTF-8") + URLDecoder.decode("a+b%26%C3%A9", "UTF-8"));
        InetAddress address = InetAddress.getByName("192.0.2.200");
        System.out.println(
                address + " " + address.hashCode() + InetAddress.getByAddress("0123456789abcdef".getBytes()));
        System.out.println(new InetSocketAddress(address, 80) + " " + InetSocketAddress.createUnresolved("node", 1));
        for (File file : new File[] {new File("/no//such/"), new File("nothing", "b.txt"), new File("no such")}) {
            System.out.println(Arrays.asList(
                    file, file.getName(), file.getParentFile(), file.isAbsolute(), file.exists(), file.hashCode()));
        }
        System.out.println(
                Currency.getInstance("EUR") + " " + (Currency.getInstance("EUR") == Currency.getInstance("EUR")));
    }
}
