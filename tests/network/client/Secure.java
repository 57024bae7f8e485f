import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import javax.net.ssl.SSLSession;

/** Redirects into, within and out of HTTPS. */
public class Secure extends Web {
    static final String SAFE = "https://10.0.2.2:8443";

    static String fromSafe(String location) {
        return redirect(302, location).replace(HOME, SAFE);
    }

    static String send(HttpClient client, String uri) throws Exception {
        return Clients.send(client, Clients.to(uri).header("Authorization", "secret"));
    }

    public static void main(String[] arguments) {
        show("connection, within", () -> Connections.fetch(fromSafe("/"), Connections::secrets));
        show("connection, down", () -> Connections.fetch(fromSafe(HOME)));
        show("client, up", () -> send(Clients.FOLLOWING, redirect(302, SAFE)));
        show("client, down", () -> send(Clients.FOLLOWING, fromSafe(HOME)));
        HttpClient reckless = HttpClient.newBuilder().followRedirects(HttpClient.Redirect.ALWAYS).build();
        show("client, down always", () -> send(reckless, fromSafe(HOME)));
        show("session", () -> {
            HttpRequest head = Clients.to(SAFE).method("HEAD", HttpRequest.BodyPublishers.noBody()).build();
            SSLSession session = Clients.PLAIN.send(head, HttpResponse.BodyHandlers.discarding()).sslSession().get();
            return session.getProtocol() + " " + session.getPeerPrincipal();
        });
    }
}
