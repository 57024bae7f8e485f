// bench: jars jzlib.jar
import com.jcraft.jzlib.Deflater;
import com.jcraft.jzlib.DeflaterOutputStream;
import com.jcraft.jzlib.Inflater;
import com.jcraft.jzlib.InflaterInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;

/** JZlib deflates a log, and inflates it again. */
public class Deflate {
    static int run(byte[] log) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(packed, new Deflater(6, 11, 3))) {
            out.write(log);
        }
        byte[] bytes = packed.toByteArray();
        try (InflaterInputStream in = new InflaterInputStream(new ByteArrayInputStream(bytes), new Inflater(11))) {
            return 31 * Arrays.hashCode(bytes) + Arrays.hashCode(in.readAllBytes());
        }
    }

    public static void main(String[] args) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 700; i++) {
            text.append("sensor=").append(i % 7).append(" value=").append(i * i % 1009).append('\n');
        }
        byte[] log = text.toString().getBytes("UTF-8");
        long started = System.nanoTime();
        int checksum = run(log);
        System.out.println("Deflate " + (System.nanoTime() - started) + " " + checksum);
    }
}
