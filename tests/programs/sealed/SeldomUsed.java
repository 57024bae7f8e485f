// test: boards microbit:open lm3s6965evb:open
/** Methods that the smallest open firmware leaves out of String, StringBuilder, Class, System and Thread. */
public class SeldomUsed {
    static class Worker extends Thread {
        public void run() {
            System.out.println(isDaemon() + " " + getPriority() + " " + holdsLock(this));
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.println("  a-b ".strip().replace('-', '+').repeat(2) + "aXa".lastIndexOf('a'));
        System.out.println(int[].class.getTypeName() + " " + System.getProperty("no.such", "fallback"));
        System.out.println(new StringBuilder("ac").insert(1, 2).delete(0, 1).replace(1, 2, "xy"));
        Worker worker = new Worker();
        worker.setName("renamed");
        worker.start();
        worker.join();
        System.out.println(worker.getName() + " " + new Throwable().getStackTrace()[0].getMethodName());
        String nothing = null;
        try {
            nothing.isBlank();
        } catch (NullPointerException e) {
            System.out.println("null receiver");
        }
    }
}
