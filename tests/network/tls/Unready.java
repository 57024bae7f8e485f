import barebean.WallClock;
import java.io.IOException;
import java.security.SecureRandom;
import javax.net.SocketFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;

/** For a board with no clock and no noise. Nothing listens at the port, so a client that is ready is turned away. */
public class Unready {
    @SuppressWarnings("serial")
    static class Dice extends SecureRandom {
        @Override
        public void nextBytes(byte[] bytes) {}
    }

    static void call(SocketFactory factory) {
        try {
            factory.createSocket("127.0.0.1", 443);
        } catch (IOException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] arguments) throws Exception {
        call(SSLSocketFactory.getDefault());
        WallClock.set(1_800_000_000_000L);
        call(SSLSocketFactory.getDefault());
        for (SecureRandom random : new SecureRandom[] {new SecureRandom(new byte[32]), new Dice()}) {
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, null, random);
            call(context.getSocketFactory());
        }
    }
}
