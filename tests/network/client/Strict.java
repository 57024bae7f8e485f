import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.SocketTimeoutException;
import java.net.URL;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;

/** Where the clients are stricter than OpenJDK's, or have limits of their own. Strict.txt has what this prints. */
class Strict extends Web {
    static void both(String name, String url) {
        fails(name, IOException.class, () -> Connections.fetch(url));
        fails(name + ", by HttpClient", IOException.class, () -> Clients.send(Clients.FOLLOWING, Clients.to(url)));
    }

    static String endless(String start, String more) {
        return HOME + "/endless?" + escape(start) + "&" + escape(more);
    }

    static void run() {
        both("endless headers", endless(OK, "A: b|"));
        both("an endless header", endless(OK + "A: ", "bbbbbbbb"));
        both("endless folds", endless(OK + "A: b|", " c|"));
        both("endless empty lines", endless("", "||||"));
        both("endless interim responses", endless("", "HTTP/1.1 103 Hints||"));
        both("an endless chunk size", endless(CHUNKED, "00000000"));
        both("endless trailers", endless(CHUNKED + "0|", "A: b|"));
        both("a body larger than the heap", stall(OK + "Content-Length: 99999999999||"));
        both("an endless body", endless(OK + "|", "0123456789"));
        for (String rest : List.of("Content-Length: 5||ab", "Content-Length: 1|Content-Length: 2||ab",
                     "Content-Length: -1||", "Content-Length: +2||ab", "Content-Length: 99999999999999999999||",
                     "Transfer-Encoding: gzip||ab", "Content-Length: 2|Transfer-Encoding: chunked||0||", "A : b||",
                     "A: b\rC: d||", "No colon||", "A: b|")) {
            both(rest.replace('\r', '~'), raw(OK + rest));
        }
        for (String chunks :
                List.of("2|abc|0||", "-2|ab|0||", "2\nab\n0\n\n", "10000000000000002|ab|0||", "|", "2|ab|0|")) {
            both(chunks.replace('\n', '~'), raw(CHUNKED + chunks));
        }
        for (String status : List.of(
                     "HTTP/1.1 20", "HTTP/1.1 2000 OK", "HTTP/1.1 099 Low", "HTTP/1.1 101 Switching", "HTTP/2 200")) {
            both(status, raw(status + "||"));
        }
        both("a port out of range", redirect(302, "http://10.0.2.2:99999/"));
        show("several interim responses",
                () -> Connections.fetch(raw("HTTP/1.1 102 A||HTTP/1.1 103 B|C: d||" + OK + "|e")));
        show("more than the length", () -> Connections.fetch(raw(OK + "Content-Length: 3||abcdef")));
        show("escapes", () -> Connections.fetch(HOME + "/a HTTP/1.1\rb\0\u00e9\u20ac?c d"));
        show("no slash", () -> text(new URL("http", "10.0.2.2", 8001, "@a").openStream()));
        show("a bad host", () -> text(new URL("http", "10.0.2.2 a", 8001, "/").openStream()));
        show("bytes in a location", () -> Connections.fetch(redirect(302, "/\u00c3\u00a9 \u00e9")));
        for (String place : List.of(HOME, AWAY)) {
            show("secrets", () -> Clients.send(Clients.FOLLOWING, Clients.to(redirect(307, place + "/"))
                    .headers("authorization", "a", "Cookie", "b", "Proxy-Authorization", "c", "X-Plain", "d")));
        }
        show("to a file", () -> Clients.send(Clients.FOLLOWING, Clients.to(redirect(302, "file:/a"))));
        show("framing", () -> Clients.send(Clients.PLAIN, Clients.to(HOME).header("Transfer-Encoding", "chunked")
                .expectContinue(true).POST(BodyPublishers.ofString("abc"))));
        fails("a short body", IOException.class, () -> Clients.send(Clients.PLAIN,
                Clients.to(HOME).POST(BodyPublishers.fromPublisher(BodyPublishers.ofString("abc"), 4))));
        show("a fault stays", () -> {
            InputStream in = new URL(raw(OK + "Content-Length: 5||a")).openStream();
            in.read();
            fails("first", IOException.class, in::read);
            return in.read();
        });
        show("disconnected by another thread", () -> {
            HttpURLConnection c = Connections.open(stall(OK + "|"));
            InputStream in = c.getInputStream();
            new Thread(c::disconnect).start();
            return in.read();
        });
        fails("a time-out stays", SocketTimeoutException.class, () -> {
            HttpURLConnection c = Connections.open(stall(""));
            c.setReadTimeout(20);
            return c.getContentType() + c.getResponseCode();
        });
        show("responses that are never read", () -> {
            int sum = 0;
            for (int i = 0; i < 40; i++) {
                sum += Connections.open(stall(OK + "|unread")).getResponseCode();
            }
            return sum;
        });
    }
}
