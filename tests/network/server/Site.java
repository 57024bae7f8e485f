import com.sun.net.httpserver.Authenticator;
import com.sun.net.httpserver.BasicAuthenticator;
import com.sun.net.httpserver.Filter;
import com.sun.net.httpserver.HttpContext;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;

/** A server of plain Java SE, whose handlers do what the path asks. */
public class Site {
    private static final List<String> notes = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        start(Integer.parseInt(args[0]));
        System.out.println("Serving");
    }

    static HttpServer start(int port) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(port), 0);
        server.createContext("/show", Site::show);
        server.createContext("/show/deeper/", Site::show);
        server.createContext("/unhandled");
        server.createContext("/send/", Site::send);
        server.createContext("/sum", Site::sum);
        server.createContext("/bytes/", Site::bytes);
        server.createContext("/misuse", Site::misuse);
        server.createContext("/silent", HttpExchange::close);
        server.createContext("/unclosed", exchange -> {
            exchange.sendResponseHeaders(200, 1);
            exchange.getResponseBody().write('u');
        });
        server.createContext("/throw", exchange -> {
            if (exchange.getRequestURI().getQuery() != null) {
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write('t');
                exchange.getResponseBody().flush();
            }
            throw new IllegalStateException();
        });
        server.createContext("/later", exchange -> new Thread(() -> attempt(() -> {
            Thread.sleep(20);
            show(exchange);
        })).start());
        server.createContext("/notes", exchange -> {
            answer(exchange, String.join("\n", notes));
            notes.clear();
        });
        server.createContext("/heap", exchange -> {
            System.gc();
            Runtime runtime = Runtime.getRuntime();
            answer(exchange, (runtime.totalMemory() - runtime.freeMemory()) + " " + runtime.maxMemory());
        });
        guard(server.createContext("/private", Site::show));
        server.start();
        return server;
    }

    private static void guard(HttpContext context) {
        Authenticator basic = new BasicAuthenticator("the realm") {
            @Override
            public boolean checkCredentials(String user, String password) {
                return user.equals("zoë") && password.equals("a:b");
            }
        };
        context.setAuthenticator(basic);
        context.getFilters().add(Filter.beforeHandler("first", exchange -> {
            exchange.getResponseHeaders().add("X-Order", "first " + exchange.getPrincipal());
            exchange.setAttribute("mark", "second");
            exchange.setStreams(null, new FilterOutputStream(exchange.getResponseBody()) {
                @Override
                public void write(int value) throws IOException {
                    out.write(value == ' ' ? '_' : value);
                }
            });
        }));
        context.getFilters().add(Filter.beforeHandler("second",
                exchange -> exchange.getResponseHeaders().add("X-Order", (String) exchange.getAttribute("mark"))));
        context.getFilters().add(Filter.afterHandler("last", exchange -> notes.add("after " + exchange.getResponseCode())));
    }

    interface Action {
        void run() throws Exception;
    }

    static String attempt(Action action) {
        try {
            action.run();
            return "done";
        } catch (IOException e) {
            return e.toString();
        } catch (Exception e) {
            return e.getClass().getName();
        }
    }

    static void answer(HttpExchange exchange, String text) throws IOException {
        byte[] bytes = text.getBytes();
        exchange.sendResponseHeaders(200, bytes.length == 0 ? -1 : bytes.length);
        try (OutputStream out = exchange.getResponseBody()) {
            out.write(bytes);
        }
    }

    private static void show(HttpExchange exchange) throws IOException {
        answer(exchange, exchange.getHttpContext().getPath() + " " + exchange.getRequestMethod() + " "
                + exchange.getRequestURI() + " " + exchange.getProtocol() + " " + exchange.getRequestHeaders().get("x-TEST")
                + " " + exchange.getPrincipal() + " " + new String(exchange.getRequestBody().readAllBytes()));
    }

    /** /send/CODE/LENGTH, or with /NAME/VALUE too. It tries to write three bytes, and reads nothing. */
    private static void send(HttpExchange exchange) throws IOException {
        String[] words = exchange.getRequestURI().getPath().split("/");
        if (words.length > 4) {
            exchange.getResponseHeaders().set(words[4], words[5]);
        }
        exchange.sendResponseHeaders(Integer.parseInt(words[2]), Integer.parseInt(words[3]));
        notes.clear();
        notes.add(attempt(() -> exchange.getResponseBody().write("abc".getBytes())));
        notes.add(attempt(() -> exchange.getResponseBody().close()));
    }

    private static void sum(HttpExchange exchange) throws IOException {
        InputStream in = exchange.getRequestBody();
        byte[] bytes = new byte[300];
        int length = 0;
        int hash = 0;
        for (int count; (count = in.read(bytes)) >= 0; length += count) {
            for (int i = 0; i < count; i++) {
                hash = 31 * hash + bytes[i];
            }
        }
        answer(exchange, length + " " + hash);
    }

    /** /bytes/COUNT, in chunks if there is a query. */
    private static void bytes(HttpExchange exchange) throws IOException {
        int count = Integer.parseInt(exchange.getRequestURI().getPath().substring("/bytes/".length()));
        byte[] block = new byte[1700];
        for (int i = 0; i < block.length; i++) {
            block[i] = (byte) ('a' + i % 23);
        }
        exchange.sendResponseHeaders(200, exchange.getRequestURI().getQuery() == null ? count : 0);
        for (; count > 0; count -= block.length) {
            exchange.getResponseBody().write(block, 0, Math.min(count, block.length));
        }
        exchange.close();
    }

    private static void misuse(HttpExchange exchange) throws IOException {
        OutputStream out = exchange.getResponseBody();
        notes.clear();
        notes.add(exchange.getResponseCode() + " " + exchange.getAttribute("none"));
        notes.add(attempt(() -> out.write(1)));
        notes.add(attempt(out::flush));
        notes.add(attempt(out::close));
        notes.add(attempt(() -> exchange.getRequestHeaders().add("a", "b")));
        notes.add(attempt(() -> exchange.getRequestHeaders().get("Host").add("b")));
        notes.add(attempt(() -> exchange.getAttribute(null)));
        exchange.getRequestBody().close();
        notes.add(attempt(() -> exchange.getRequestBody().read()));
        exchange.sendResponseHeaders(200, 1);
        notes.add(exchange.getResponseCode() + " " + exchange.getResponseHeaders().get("content-length"));
        notes.add(attempt(() -> exchange.sendResponseHeaders(200, 1)));
        out.write('m');
        exchange.close();
        notes.add(attempt(() -> out.write(1)));
        notes.add(attempt(exchange::close));
    }
}
