/** Objects and lambdas that leave an initializer before it ends, for another thread or past its failure. */
public class LooseObjects {
    static Thread[] threads = new Thread[3];
    static int[] seen = new int[3];
    static Runnable survivor;

    static void start(int index, Runnable task) {
        threads[index] = new Thread(task);
        threads[index].start();
        try {
            Thread.sleep(20);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    static class Service implements Runnable {
        static {
            start(0, new Service());
            start(1, () -> seen[1] = Service.TABLE[1]);
            start(2, Extension.task());
        }

        static final int[] TABLE = {7, 8, 9};

        @Override
        public void run() {
            seen[0] = TABLE[0];
        }
    }

    static class Extension extends Service {
        static Runnable task() {
            return new Runnable() {
                @Override
                public void run() {
                    read();
                }
            };
        }

        static void read() {
            seen[2] = TABLE[2];
        }
    }

    static class Doomed implements Runnable {
        static final int[] TABLE = {1};

        static {
            survivor = new Doomed();
            seen[0] /= seen.length - 3;
        }

        @Override
        public void run() {
            System.out.println(TABLE[0]);
        }
    }

    public static void main(String[] arguments) throws InterruptedException {
        System.out.println(Service.TABLE.length);
        for (int i = 0; i < threads.length; i++) {
            threads[i].join();
            System.out.println(seen[i]);
        }
        try {
            new Doomed().run();
        } catch (ExceptionInInitializerError error) {
            System.out.println(error.getCause());
        }
        try {
            survivor.run();
        } catch (NoClassDefFoundError error) {
            System.out.println(error.getMessage());
        }
    }
}
