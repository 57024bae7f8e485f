import barebean.AnalogInput;
import barebean.DigitalOutput;
import barebean.HardwareException;
import barebean.net.Network;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;

/** Serves a page that shows the voltage on A0, with a button that switches the LED. Between requests the core sleeps. */
public class WebPage {
    private static final AnalogInput input = AnalogInput.open("A0");
    private static final DigitalOutput led = DigitalOutput.open("LED");

    public static void main(String[] args) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(80), 0);
        server.createContext("/", WebPage::handle);
        // The server keeps the program alive.
        server.start();
        System.out.println("Serving on " + Network.awaitAddress(0).getHostAddress());
    }

    private static void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            switch (exchange.getRequestMethod() + " " + exchange.getRequestURI().getPath()) {
                case "GET /" -> show(exchange);
                case "POST /led/on" -> switchLed(exchange, true);
                case "POST /led/off" -> switchLed(exchange, false);
                default -> exchange.sendResponseHeaders(404, -1);
            }
        }
    }

    private static void show(HttpExchange exchange) throws IOException {
        String other = led.isOn() ? "off" : "on";
        byte[] page = ("<!DOCTYPE html>\n<meta name=viewport content='width=device-width'>\n<title>Barebean</title>\n"
                + "<p>" + reading() + ". The LED is " + (led.isOn() ? "on" : "off") + ".\n"
                + "<form method=post action=/led/" + other + "><button>Switch it " + other + "</button></form>\n").getBytes();
        exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
        exchange.getResponseHeaders().set("Cache-Control", "no-store");
        exchange.sendResponseHeaders(200, page.length);
        exchange.getResponseBody().write(page);
    }

    private static String reading() {
        try {
            return "A0 reads " + input.readMillivolts() + " mV";
        } catch (HardwareException e) {
            return "No reading: " + e.getMessage();
        }
    }

    /** Sends the browser back to the page, so that reloading does not post again. */
    private static void switchLed(HttpExchange exchange, boolean on) throws IOException {
        if (on != led.isOn()) {
            led.toggle();
        }
        exchange.getResponseHeaders().set("Location", "/");
        exchange.sendResponseHeaders(303, -1);
    }
}
