import barebean.net.Link;
import barebean.net.Network;

/** A link that has a frame whenever it is asked. If either side starved the other, this would never end. */
public class Fairness implements Link {
    private volatile int frames;

    @Override
    public byte[] start() {
        return null;
    }

    @Override
    public int receive(byte[] buffer, int offset, int capacity) {
        frames++;
        return capacity;
    }

    @Override
    public void send(byte[] buffer, int offset, int length) {}

    public static void main(String[] args) throws Exception {
        Fairness link = new Fairness();
        Network.use(link);
        Network.setAddress("10.0.0.1/24", null, null);
        Network.awaitAddress(0);
        while (link.frames < 100) {
            Thread.sleep(1);
        }
        System.out.println("the program runs");
        Thread.currentThread().setPriority(Thread.NORM_PRIORITY + 1);
        for (int before = link.frames; link.frames < before + 8; ) {
            Thread.onSpinWait();
        }
        System.out.println("the network runs");
    }
}
