// test: jars jzlib.jar
// test: skip stress
import com.jcraft.jzlib.CRC32;
import com.jcraft.jzlib.Deflater;
import com.jcraft.jzlib.DeflaterOutputStream;
import com.jcraft.jzlib.Inflater;
import com.jcraft.jzlib.InflaterInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;

/** Deflates and inflates at three levels with JZlib. */
public class Jzlib {
    public static void main(String[] args) throws Exception {
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < 120; i++) {
            sb.append("sensor=").append(i % 7).append(" value=").append(i * i % 101).append('\n');
        }
        byte[] data = sb.toString().getBytes("UTF-8");
        for (int level : new int[] {1, 6, 9}) {
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            // 1 KiB window and memLevel 2, as one would choose on a microcontroller
            try (DeflaterOutputStream out = new DeflaterOutputStream(packed, new Deflater(level, 10, 2))) {
                out.write(data);
            }
            byte[] z = packed.toByteArray();
            CRC32 crc = new CRC32();
            crc.update(z, 0, z.length);
            ByteArrayOutputStream back = new ByteArrayOutputStream();
            try (InflaterInputStream in =
                            new InflaterInputStream(new ByteArrayInputStream(z), new Inflater(10))) {
                byte[] buf = new byte[128];
                for (int n; (n = in.read(buf)) >= 0;) {
                    back.write(buf, 0, n);
                }
            }
            System.out.println("level " + level + ": " + data.length + " -> " + z.length + " crc "
                    + Long.toHexString(crc.getValue()) + " same "
                    + java.util.Arrays.equals(data, back.toByteArray()));
        }
    }
}
