import barebean.Uart;
import java.io.IOException;
import java.io.InputStream;

/** The second UART: a time-out, bytes that wait for a busy program, a long echo, and closing under a reader. */
public class Serial {
    public static void main(String[] args) throws IOException, InterruptedException {
        Uart uart = Uart.open(115200);
        InputStream input = uart.input();
        uart.setReadTimeout(20);
        Attempt.show("silence", input::read);
        uart.setReadTimeout(0);
        while (input.available() < Uart.RECEIVE_BUFFER) {
            Thread.sleep(5);
        }
        uart.output().write(input.readNBytes(Integer.parseInt(args[0])));
        uart.output().flush();
        System.out.println("errors: " + uart.receiveErrors());

        Thread reader = new Thread(() -> Attempt.show("closed under a reader", input::read));
        reader.setPriority(Thread.MAX_PRIORITY);
        reader.start();
        uart.close();
        reader.join();
        Attempt.show("writing when closed", () -> uart.output().write(1));
        Attempt.show("opening again", () -> Uart.open(9600).close());
    }
}
