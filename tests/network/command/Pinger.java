import java.io.IOException;
import java.net.InetAddress;

/** Pings the router for each byte of input: until it answers for a 'y', and otherwise once. */
public class Pinger {
    public static void main(String[] arguments) throws IOException {
        InetAddress router = InetAddress.getByAddress(new byte[] {10, 0, 2, 2});
        for (int order; (order = System.in.read()) >= 0; ) {
            boolean isReached;
            do {
                isReached = router.isReachable(order == 'y' ? 200 : 1200);
            } while (order == 'y' && !isReached);
            System.out.println(isReached ? "reached" : "silent");
        }
    }
}
