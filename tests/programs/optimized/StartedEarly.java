/** A thread must wait for the class whose initializer started it, though its parent has passed that check. */
public class StartedEarly {
    static class Starter {
        static final Thread READER = new Thread(new Reader());
        static final int[] TABLE;

        static {
            READER.start();
            for (int i = 0; i < 20; i++) {
                Thread.yield();
            }
            TABLE = new int[] {8};
        }
    }

    static class Reader implements Runnable {
        @Override
        public void run() {
            System.out.println(Starter.TABLE[0]);
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Starter.READER.join();
    }
}
