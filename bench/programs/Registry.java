import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collections and interfaces: a gateway's table of sensor nodes, with listeners and a sorted report. */
public class Registry {
    interface Listener {
        void changed(Node node, int reading);
    }

    static final class Node {
        final int address;
        int readings, sum;

        Node(int address) {
            this.address = address;
        }
    }

    private final Map<Integer, Node> nodes = new HashMap<>();
    private final List<Listener> listeners = new ArrayList<>();
    private int alarms;

    void receive(int address, int reading) {
        Node node = nodes.get(address);
        if (node == null) {
            node = new Node(address);
            nodes.put(address, node);
        }
        for (Listener listener : listeners) {
            listener.changed(node, reading);
        }
    }

    int report() {
        List<Node> ranking = new ArrayList<>(nodes.values());
        ranking.sort((a, b) -> a.sum != b.sum ? Integer.compare(b.sum, a.sum) : Integer.compare(a.address, b.address));
        int checksum = alarms;
        for (int i = 0; i < ranking.size(); i++) {
            Node node = ranking.get(i);
            checksum = checksum * 31 + node.address;
            if (node.readings < 3) {
                nodes.remove(node.address);
            }
        }
        return checksum;
    }

    static int run(int rounds) {
        Noise noise = new Noise(5);
        Registry registry = new Registry();
        registry.listeners.add((node, reading) -> {
            node.readings++;
            node.sum += reading;
        });
        registry.listeners.add((node, reading) -> {
            if (reading > 900) {
                registry.alarms++;
            }
        });
        int checksum = 0;
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < 400; i++) {
                registry.receive(1000 + 7 * noise.below(250), noise.below(1000));
            }
            checksum ^= registry.report();
        }
        return checksum;
    }

    public static void main(String[] args) {
        new Stopwatch("Registry").stop(run(20));
    }
}
