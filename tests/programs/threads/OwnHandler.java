/** A thread's uncaught exception goes to the handler that its class chooses. */
public class OwnHandler {
    public static void main(String[] arguments) throws InterruptedException {
        Thread.setDefaultUncaughtExceptionHandler((thread, e) -> System.out.println("default: " + e.getMessage()));
        Thread choosing = new Thread(() -> fail("first")) {
            @Override
            public UncaughtExceptionHandler getUncaughtExceptionHandler() {
                return (thread, e) -> System.out.println("its own: " + e.getMessage());
            }
        };
        choosing.setUncaughtExceptionHandler((thread, e) -> System.out.println("overruled"));
        for (Thread thread : new Thread[] {choosing, new Thread(() -> fail("second")) {}}) {
            thread.start();
            thread.join();
        }
    }

    private static void fail(String message) {
        throw new IllegalStateException(message);
    }
}
