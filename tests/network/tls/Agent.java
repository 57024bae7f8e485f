import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Answers each line of its input with one line, so that one start serves many cases. */
public class Agent {
    interface Orders {
        String obey(String[] words) throws Exception;
    }

    static void serve(Orders orders) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = in.readLine()) != null && !line.equals("quit");) {
            try {
                System.out.println(orders.obey(line.split(" ")));
            } catch (Exception e) {
                System.out.println(e.toString().replace('\n', ' '));
            }
        }
    }
}
