import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Sends pipelines of requests, most of them damaged, in pieces of any size. The handler must see just the requests that
 * a strict reading of RFC 9112 finds, up to the first that it does not allow. Its arguments are a seed and a count.
 */
public class Fuzz {
    private static final String TOKEN = "[-!#$%&'*+.^_`|~0-9A-Za-z]+";
    private static final String TEXT = "[\\t\\x20-\\x7e\\x80-\\xff]*";
    private static final Pattern HEAD = Pattern.compile(
            "(?:\r\n)*(" + TOKEN + ") ([^ \r\n]+) HTTP/1\\.([01])\r\n((?:" + TOKEN + ":" + TEXT + "\r\n)*)\r\n");
    private static final Pattern CHUNK = Pattern.compile("([0-9a-fA-F]+)[ \\t]*(?:;" + TEXT + ")?\r\n");
    private static final Pattern TRAILERS = Pattern.compile("(?:" + TOKEN + ":" + TEXT + "\r\n)*\r\n");
    private static final String[] SPLINTERS = {"\r", "\n", "\r\n", "\r\n ", " ", "\t", "\0", ":", ";", ",", "+", "-", "0", "1",
        "f", "0x", "\u00ff", "\u000b", "%", "99999999999999999999", "Content-Length: 3\r\n", "Transfer-Encoding: chunked\r\n",
        "Host: b\r\n", "0\r\n\r\n", "Connection: close\r\n"};

    private static final List<String> seen = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        Random random = new Random(Long.parseLong(args[0]));
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> System.out.println("Uncaught: " + thrown));
        HttpServer server = HttpServer.create(new InetSocketAddress(80), 0);
        server.createContext("/", Fuzz::record);
        server.start();
        int served = 0;
        int refused = 0;
        for (int round = Integer.parseInt(args[1]); round > 0; round--) {
            String text = damage(request(random) + request(random) + request(random), random);
            seen.clear();
            String answers = ask(text, random);
            List<String> expected = model(text);
            if (!seen.equals(expected) || answers.split("HTTP/1.1 204 ", -1).length != seen.size() + 1) {
                System.out.println((text + " gave " + seen + " for " + expected + ": " + answers).replace("\r", "\\r").replace("\n", "\\n"));
            }
            served += seen.size();
            refused += answers.contains("<h1>") ? 1 : 0;
        }
        System.out.println(served + " served, " + refused + " refused");
        server.stop(0);
    }

    private static void record(HttpExchange exchange) throws IOException {
        String body = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.ISO_8859_1);
        seen.add(exchange.getRequestMethod() + " " + exchange.getRequestURI() + " " + body);
        exchange.sendResponseHeaders(204, -1);
    }

    private static String request(Random random) {
        String head = " /p" + random.nextInt(10) + " HTTP/1.1\r\nHost: a\r\n";
        String body = random.nextBoolean() ? "GET /hidden HTTP/1.1\r\n\r\n" : "b".repeat(1 + random.nextInt(150));
        return switch (random.nextInt(4)) {
            case 0 -> "GET" + head + "\r\n";
            case 1 -> "PUT" + head.replace("1.1", "1.0") + "Connection: keep-alive\r\nContent-Length: 1\r\n\r\nc";
            case 2 -> "POST" + head + "content-length: " + body.length() + "\r\n\r\n" + body;
            default -> "POST" + head + "Transfer-Encoding: chunked\r\n\r\n" + Integer.toHexString(body.length()) + "\r\n" + body
                    + "\r\n1;e=f\r\nd\r\n0\r\n" + (random.nextBoolean() ? "T: u\r\n" : "") + "\r\n";
        };
    }

    private static String damage(String text, Random random) {
        for (int count = random.nextInt(3); count > 0; count--) {
            int at = random.nextInt(text.length());
            // The ends of lines are where parsers disagree.
            at = random.nextBoolean() ? Math.max(0, text.indexOf('\n', at) + 1 - random.nextInt(3)) : at;
            String splinter = random.nextInt(4) == 0 ? "" : SPLINTERS[random.nextInt(SPLINTERS.length)];
            text = text.substring(0, at) + splinter + text.substring(Math.min(text.length(), at + random.nextInt(2)));
        }
        return text;
    }

    private static String ask(String text, Random random) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.ISO_8859_1);
        try (Client client = new Client(80, "")) {
            client.socket.setTcpNoDelay(true);
            for (int at = 0, count; at < bytes.length; at += count) {
                count = Math.min(bytes.length - at, 1 + random.nextInt(200));
                client.socket.getOutputStream().write(bytes, at, count);
                Thread.yield();
            }
            client.socket.shutdownOutput();
            return client.rest();
        }
    }

    private static List<String> values(String headers, String name) {
        List<String> values = new ArrayList<>();
        for (String line : headers.toLowerCase().split("\r\n")) {
            if (line.startsWith(name + ":")) {
                values.add(line.substring(name.length() + 1).trim());
            }
        }
        return values;
    }

    private static boolean isOurs(String target) {
        try {
            String path = new java.net.URI(target).getPath();
            return path != null && path.startsWith("/");
        } catch (java.net.URISyntaxException e) {
            return false;
        }
    }

    private static List<String> model(String text) {
        List<String> found = new ArrayList<>();
        for (Matcher head; (head = HEAD.matcher(text)).lookingAt() && isOurs(head.group(2)); ) {
            boolean isOld = head.group(3).equals("0");
            List<String> lengths = values(head.group(4), "content-length");
            List<String> codings = values(head.group(4), "transfer-encoding");
            StringBuilder body = new StringBuilder();
            text = text.substring(head.end());
            if (lengths.size() + codings.size() > 1 || values(head.group(4), "host").size() > 1) {
                break;
            } else if (!codings.isEmpty()) {
                text = isOld || !codings.get(0).equals("chunked") ? null : chunks(text, body);
            } else if (!lengths.isEmpty()) {
                text = lengths.get(0).matches("[0-9]{1,9}") ? take(text, Integer.parseInt(lengths.get(0)), body) : null;
            }
            if (text == null) {
                break;
            }
            found.add(head.group(1) + " " + head.group(2) + " " + body);
            List<String> options = List.of(String.join(",", values(head.group(4), "connection")).split("[ \t]*,[ \t]*"));
            if (options.contains("close") || isOld && !options.contains("keep-alive")) {
                break;
            }
        }
        return found;
    }

    /** This and the next return what follows the body, or null if it is broken. */
    private static String take(String text, int length, StringBuilder body) {
        if (length > text.length()) {
            return null;
        }
        body.append(text, 0, length);
        return text.substring(length);
    }

    private static String chunks(String text, StringBuilder body) {
        for (Matcher chunk; (chunk = CHUNK.matcher(text)).lookingAt() && chunk.group(1).length() < 8; text = text.substring(2)) {
            int size = Integer.parseInt(chunk.group(1), 16);
            text = take(text.substring(chunk.end()), size, body);
            if (size == 0) {
                Matcher trailers = TRAILERS.matcher(text);
                return trailers.lookingAt() ? text.substring(trailers.end()) : null;
            }
            if (text == null || !text.startsWith("\r\n")) {
                break;
            }
        }
        return null;
    }
}
