import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.HttpRetryException;
import java.net.HttpURLConnection;
import java.net.ProtocolException;
import java.net.URL;
import java.net.URLConnection;
import java.util.List;
import java.util.TreeSet;

/** HttpURLConnection, where it must do as OpenJDK's does. */
class Connections extends Web {
    interface Setting {
        void apply(HttpURLConnection connection) throws IOException;
    }

    static HttpURLConnection open(String url) throws IOException {
        return (HttpURLConnection) new URL(url).openConnection();
    }

    static String fetch(String url, Setting setting) throws IOException {
        HttpURLConnection connection = open(url);
        setting.apply(connection);
        return connection.getResponseCode() + " " + connection.getRequestMethod() + " "
                + text(connection.getInputStream());
    }

    static String fetch(String url) throws IOException {
        return fetch(url, connection -> {});
    }

    static void upload(HttpURLConnection connection, int length) throws IOException {
        connection.setDoOutput(true);
        try (OutputStream out = connection.getOutputStream()) {
            byte[] bytes = pattern(length);
            for (int at = 0, step = 1; at < length; at += step, step = Math.min(step * 3, length - at)) {
                if (step == 1) {
                    out.write(bytes[at]);
                } else {
                    out.write(bytes, at, step);
                }
            }
        }
    }

    static void secrets(HttpURLConnection connection) {
        connection.setRequestProperty("Authorization", "secret");
        connection.setRequestProperty("cookie", "a=b");
        connection.setRequestProperty("X-Plain", "1");
    }

    static void run() {
        requests();
        responses();
        redirects();
        misuse();
    }

    static void requests() {
        show("get", () -> text(new URL(HOME + "/a/b%20c?d=e#f").openStream()));
        show("content", () -> text((InputStream) new URL(raw(OK + "Content-Type: text/plain||text")).getContent()));
        show("type by name", () -> URLConnection.getFileNameMap().getContentTypeFor("a/b.html"));
        show("no path", () -> fetch(HOME + "?q") + fetch("http://user:word@10.0.2.2:8001"));
        for (String method : List.of("HEAD", "OPTIONS", "DELETE", "TRACE", "POST", "PATCH", "get", "GET POST")) {
            show(method, () -> fetch(HOME + "/", c -> c.setRequestMethod(method)));
        }
        show("properties", () -> fetch(HOME + "/", c -> {
            c.setRequestProperty("X-A", "0");
            c.setRequestProperty("x-a", "1");
            c.addRequestProperty("X-A", "2");
            for (String reserved : List.of("Host", "content-length", "Transfer-Encoding", "Origin", "Sec-X", "Via")) {
                c.setRequestProperty(reserved, "7");
            }
            c.setRequestProperty("Authorization", "secret");
            c.setIfModifiedSince(784111777000L);
            c.setUseCaches(false);
            System.out.println(c.getRequestProperty("X-A") + " " + c.getRequestProperty("Authorization") + " "
                    + c.getRequestProperty("Host") + " " + c.getRequestProperties().containsKey("Authorization"));
        }));
        for (int length : new int[] {0, 1, 512, 5000}) {
            show("held " + length, () -> fetch(HOME + "/", c -> upload(c, length)));
            show("fixed " + length, () -> fetch(HOME + "/", c -> {
                c.setRequestMethod("PUT");
                c.setFixedLengthStreamingMode(length);
                upload(c, length);
            }));
            show("chunked " + length, () -> fetch(HOME + "/", c -> {
                c.setRequestProperty("Content-Type", "a/b");
                c.setChunkedStreamingMode(0);
                upload(c, length);
            }));
        }
        for (int length : new int[] {9, 11}) {
            show("wrong length", () -> fetch(HOME + "/", c -> {
                c.setFixedLengthStreamingMode(10L);
                upload(c, length);
            }));
        }
    }

    static void responses() {
        for (String response : List.of(OK + "Content-Length: 3||abc", "HTTP/1.0 200 OK||to the end",
                "HTTP/1.1 200\nContent-Length: 2\nConnection: close\n\nlf", CHUNKED + "1;x=y|a|00A|0123456789|0|T: v||",
                "HTTP/1.1 100 Continue||" + OK + "|after", "HTTP/1.1 204 No Content|Connection: close||",
                "HTTP/1.1 304 Not Modified|Connection: close|Content-Length: 9||", "")) {
            show("response", () -> fetch(raw(response)));
        }
        for (String status : List.of("404 Not Found", "410 Gone", "400 Bad one", "401 Who", "500")) {
            for (String body : List.of("", "why")) {
                show(status, () -> {
                    HttpURLConnection c =
                            open(raw("HTTP/1.0 " + status + "|Content-Length: " + body.length() + "||" + body));
                    System.out.println(c.getErrorStream() + " " + c.getResponseCode() + " " + c.getResponseMessage()
                            + " " + text(c.getErrorStream()));
                    return c.getInputStream();
                });
            }
        }
        show("headers", () -> {
            URLConnection c =
                    open(raw(OK + "X-A: 1|X-A:2 |Content-Type: a/b; c=d|Content-Encoding: e|Folded: a| b|N: 12|"
                            + "Latin: \u00e9|Date: Sun, 06 Nov 1994 08:49:37 GMT|Expires: 0|Content-Length: 0|"
                            + "Last-Modified: Tue, 29 Feb 2028 23:59:59 GMT||"));
            for (int i = -1; i < 15; i++) {
                System.out.print(i < 0 ? "" : c.getHeaderFieldKey(i) + "=" + c.getHeaderField(i) + ";");
            }
            return List.of(c.getHeaderField("x-a"), c.getHeaderField(null), c.getContentType(), c.getContentEncoding(),
                    c.getContentLength(), c.getHeaderFieldInt("n", 0), c.getHeaderFieldInt("Latin", -5), c.getDate(),
                    c.getExpiration(), c.getLastModified(), new TreeSet<>(c.getHeaderFields().get("X-A")),
                    c.getHeaderFields().get(null), c.getHeaderFields().size());
        });
        for (String date : List.of("Sunday, 06-Nov-94 08:49:37 GMT", "Sun Nov  6 08:49:37 1994", "soon", "-1",
                "Thu, 01 Jan 1970 00:00:01 GMT", "Sun, 06 Nov 1994 08:49:37 GMT+0130")) {
            show(date, () -> open(raw(OK + "D: " + date + "||")).getHeaderFieldDate("d", -7));
        }
        fails("cut chunk", IOException.class, () -> fetch(raw(CHUNKED + "5|ab")));
        fails("no last chunk", IOException.class, () -> fetch(raw(CHUNKED + "2|ab|")));
        fails("bad chunk", IOException.class, () -> fetch(raw(CHUNKED + "xyz|ab|0||")));
        fails("not HTTP", IOException.class, () -> text(open(raw("SSH-2.0-x||")).getInputStream()));
        fails("refused", ConnectException.class, () -> fetch(CLOSED));
        show("no headers", () -> open(CLOSED).getContentLength() + " " + open(CLOSED).getHeaderFields());
        show("silent", () -> fetch(stall(""), c -> c.setReadTimeout(50)));
        fails("closed", IOException.class, () -> {
            InputStream in = open(stall(OK + "Content-Length: 9||abc")).getInputStream();
            System.out.println(in.read() + " " + in.skip(1) + " " + in.read());
            in.close();
            return in.read();
        });
    }

    static void redirects() {
        for (int status : new int[] {300, 301, 302, 303, 307, 308}) {
            show("get " + status, () -> fetch(redirect(status, "/next?a"), Connections::secrets));
            show("post " + status, () -> fetch(redirect(status, "next"), c -> {
                secrets(c);
                upload(c, 20);
            }));
            show("put " + status, () -> fetch(redirect(status, AWAY + "/next"), c -> {
                c.setRequestMethod("PUT");
                secrets(c);
                upload(c, 20);
            }));
        }
        show("away and back",
                () -> fetch(redirect(302, redirect(302, HOME + "/").replace(HOME, AWAY)), Connections::secrets));
        show("final URL", () -> {
            HttpURLConnection c = open(redirect(302, "//10.0.2.2:8002/a/b"));
            return text(c.getInputStream()) + " " + c.getURL() + " " + c.getPermission() + " " + c.usingProxy();
        });
        for (String location : List.of("https://10.0.2.2:8001/", "file:/secret", "jar:file:/a.jar!/b")) {
            show(location, () -> fetch(redirect(302, location)));
        }
        show("not followed", () -> fetch(redirect(302, "/next"), c -> c.setInstanceFollowRedirects(false)));
        show("nowhere", () -> fetch(raw("HTTP/1.0 302 Found||text")));
        fails("loop", ProtocolException.class, () -> fetch(HOME + "/loop?0"));
        show("streamed", () -> {
            HttpURLConnection c = open(redirect(307, "/next"));
            c.setChunkedStreamingMode(8);
            upload(c, 20);
            try {
                return c.getInputStream();
            } catch (HttpRetryException again) {
                return again + " " + again.responseCode() + " " + again.getLocation();
            }
        });
    }

    static void misuse() {
        for (Setting wrong : List.<Setting>of(c -> c.setRequestProperty("A", "b"), c -> c.setDoOutput(true),
                c -> c.setChunkedStreamingMode(1), c -> c.setFixedLengthStreamingMode(1),
                c -> c.getRequestProperties(), c -> c.getOutputStream(), c -> c.setReadTimeout(-1))) {
            show("connected", () -> fetch(HOME + "/", c -> {
                c.connect();
                try {
                    wrong.apply(c);
                } finally {
                    c.disconnect();
                }
            }));
        }
        show("no input", () -> fetch(HOME + "/", c -> c.setDoInput(false)));
        show("null key", () -> fetch(HOME + "/", c -> c.setRequestProperty(null, "")));
        fails("line break", IllegalArgumentException.class,
                () -> fetch(HOME + "/", c -> c.setRequestProperty("A", "b\r\nC: d")));
        fails("in a name", IllegalArgumentException.class,
                () -> fetch(HOME + "/", c -> c.addRequestProperty("A\nC", "d")));
        show("in a path", () -> fetch(HOME + "/a\r\nC: d"));
        show("own kind", () -> {
            URLConnection own = new URLConnection(new URL(HOME)) {
                @Override
                public void connect() {}
            };
            own.setRequestProperty("a b", "1");
            own.addRequestProperty("c", null);
            own.setRequestProperty("A B", "2");
            return own.getRequestProperty("a B") + " " + own.getRequestProperties().size() + " " + own.getHeaderFields()
                    + own.getDate() + URLConnection.guessContentTypeFromName("a.html");
        });
    }
}
