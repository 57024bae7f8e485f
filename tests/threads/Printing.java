import java.nio.charset.StandardCharsets;

/** A more urgent thread runs during a long print, and collects, but its own line does not split the other. */
public class Printing {
    static volatile boolean isPrinting;

    public static void main(String[] args) throws InterruptedException {
        for (boolean asBytes : new boolean[] {false, true}) {
            Thread urgent = new Thread(Printing::interrupt);
            urgent.setPriority(Thread.MAX_PRIORITY);
            // Garbage in front of the text makes a collection move it.
            String text = "x".repeat(500).substring(500) + "aé\uD83D\uDE00".repeat(2000) + "\n";
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            urgent.start();
            isPrinting = true;
            if (asBytes) {
                System.out.write(bytes, 0, bytes.length);
            } else {
                System.out.print(text);
            }
            isPrinting = false;
            urgent.join();
        }
    }

    static void interrupt() {
        try {
            long due = System.nanoTime() + 100_000;
            Thread.sleep(0, 100_000);
            long late = System.nanoTime() - due;
            System.gc();
            System.out.println("during the print " + isPrinting + ", on time " + (late < 20_000));
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
