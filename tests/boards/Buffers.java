import barebean.Uart;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Sizing a UART's buffer: what it takes from the heap, what it keeps, and what it refuses. */
public class Buffers {
    public static void main(String[] args) throws IOException, InterruptedException {
        Runtime runtime = Runtime.getRuntime();
        long heap = runtime.maxMemory();
        Uart uart = Uart.open(115200);
        System.out.println("ready");
        await(uart, Uart.RECEIVE_BUFFER);
        uart.setReceiveBuffer(1000);
        uart.setReceiveBuffer(10);
        await(uart, 1000);
        fillTheHeap();
        uart.output().write(uart.input().readNBytes(1000));
        for (int size : new int[] {0, Integer.MAX_VALUE, (int) heap}) {
            try {
                uart.setReceiveBuffer(size);
            } catch (IllegalArgumentException | OutOfMemoryError e) {
                System.out.println(e.getClass().getName());
            }
        }
        uart.close();
        try {
            uart.setReceiveBuffer(1);
        } catch (IllegalStateException e) {
            System.out.println("closed");
        }
        Uart.open(9600).setReceiveBuffer(1024);
        System.out.println(heap - runtime.maxMemory());
    }

    private static void await(Uart uart, int count) throws IOException, InterruptedException {
        while (uart.input().available() < count) {
            Thread.sleep(2);
        }
    }

    private static void fillTheHeap() {
        List<byte[]> blocks = new ArrayList<>();
        try {
            while (true) {
                blocks.add(new byte[200]);
            }
        } catch (OutOfMemoryError e) {
            blocks.clear();
        }
    }
}
