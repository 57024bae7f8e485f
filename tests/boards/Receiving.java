import barebean.Store;
import barebean.Uart;
import java.io.IOException;
import java.io.InputStream;

/** Erases and programs flash, and reads nothing, until the console and a UART have each been sent COUNT bytes. */
public class Receiving {
    /** The arguments are COUNT, the size of both buffers or 0, and the baud rate of the UART or 0 for none. */
    public static void main(String[] args) throws IOException {
        int count = Integer.parseInt(args[0]);
        int size = Integer.parseInt(args[1]);
        int baud = Integer.parseInt(args[2]);
        Uart uart = baud == 0 ? null : Uart.open(baud);
        if (size != 0) {
            Uart.setConsoleBuffer(size);
        }
        if (size != 0 && uart != null) {
            uart.setReceiveBuffer(size);
        }
        System.out.println("ready");
        long start = System.nanoTime();
        while (System.in.available() + Uart.consoleReceiveErrors() < count
                || uart != null && uart.input().available() < count) {
            Store.putInt("round", 1);
            Store.clear();
            System.gc();
        }
        int millis = (int) ((System.nanoTime() - start) / 1_000_000);
        show("console", System.in, Uart.consoleReceiveErrors());
        if (uart != null) {
            show("uart", uart.input(), uart.receiveErrors());
        }
        System.out.println(millis);
    }

    private static void show(String name, InputStream input, int errors) throws IOException {
        int count = input.available();
        int hash = 0;
        for (int i = 0; i < count; i++) {
            hash = (hash * 31 + input.read()) % 1_000_003;
        }
        System.out.println(name + " " + count + " " + hash + " " + errors);
    }
}
