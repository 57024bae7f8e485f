import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.util.concurrent.Callable;

/** Pipes that are unconnected or closed, or whose other thread ends without closing them. */
public class BrokenPipes extends NamedChecks {
    static Thread start(Callable<Object> action) {
        Thread thread = new Thread(() -> attempt(action));
        thread.start();
        return thread;
    }

    static Object write(PipedOutputStream out, int count) throws IOException {
        out.write(new byte[count]);
        return "wrote";
    }

    static void deadEnds() throws Exception {
        PipedInputStream in = new PipedInputStream();
        PipedOutputStream out = new PipedOutputStream(in);
        start(() -> write(out, 1)).join();
        show("last byte", in::read);
        show("dead writer", in::read);
        out.close();
        show("closed for it", in::read);

        PipedInputStream left = new PipedInputStream();
        PipedOutputStream feed = new PipedOutputStream(left);
        write(feed, 1);
        start(left::read).join();
        show("dead reader", () -> write(feed, 1));

        PipedReader reader = new PipedReader();
        PipedWriter writer = new PipedWriter(reader);
        start(() -> writer.append('\u20ac')).join();
        show("last char", reader::read);
        show("dead writer", reader::ready);
    }

    /** The reader makes room for one byte, and ends once the pipe is full again. */
    static void deathWhileWaiting() throws IOException {
        PipedInputStream in = new PipedInputStream(2);
        PipedOutputStream out = new PipedOutputStream(in);
        write(out, 1);
        start(() -> {
            in.read();
            while (in.available() < 2) {
                Thread.sleep(1);
            }
            return null;
        });
        show("full", () -> write(out, 4));
    }

    static void states() throws IOException {
        show("unconnected", () -> write(new PipedOutputStream(), 0));
        show("unconnected", new PipedReader()::ready);
        show("unconnected", () -> new PipedWriter().append(""));
        show("size", () -> new PipedReader(Integer.MIN_VALUE + 1));
        PipedReader reader = new PipedReader();
        PipedWriter writer = new PipedWriter(reader);
        reader.close();
        show("closed", () -> reader.read(new char[0]));
        show("closed", () -> {
            writer.flush();
            return "flushed";
        });
    }

    public static void main(String[] args) throws Exception {
        deadEnds();
        deathWhileWaiting();
        states();
    }
}
