import java.net.URI;
import java.net.URL;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;

/** HTTPS with a context of the program's own. */
public class Browser {
    public static void main(String[] arguments) throws Exception {
        SSLContext context = SSLContext.getInstance("TLSv1.2");
        context.init(null, new TrustManager[] {Judge.manager(Judge.store(Judge.read(arguments[0])))}, null);
        Agent.serve(words -> {
            if (words[0].equals("client")) {
                HttpClient client = HttpClient.newBuilder().sslContext(context).build();
                HttpRequest request = HttpRequest.newBuilder(URI.create(words[1])).build();
                return client.send(request, HttpResponse.BodyHandlers.ofString()).body();
            }
            HttpsURLConnection connection = (HttpsURLConnection) new URL(words[1]).openConnection();
            switch (words[0]) {
                case "default" -> SSLContext.setDefault(context);
                case "allow", "deny" -> connection.setHostnameVerifier((host, session) -> words[0].equals("allow"));
                default -> connection.setSSLSocketFactory(context.getSocketFactory());
            }
            connection.connect();
            return connection.getCipherSuite() + " " + connection.getPeerPrincipal() + " "
                    + new String(connection.getInputStream().readAllBytes());
        });
    }
}
