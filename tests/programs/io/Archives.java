import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.concurrent.TimeUnit;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

// test: options -Duser.timezone=UTC
// test: skip stress
/** Zip archives, written and read, whole and damaged. */
public class Archives {
    interface Action {
        void run() throws IOException;
    }

    static final long TIME = 1_700_000_000_000L;
    static final byte[] TEXT = "pressure=1013;".repeat(30).getBytes();

    static void attempt(Action action) {
        try {
            action.run();
        } catch (IOException | IllegalArgumentException e) {
            System.out.println(e);
        }
    }

    static ZipEntry entry(String name, byte[] stored) {
        ZipEntry entry = new ZipEntry(name);
        entry.setTime(TIME);
        if (stored != null) {
            CRC32 crc = new CRC32();
            crc.update(stored);
            entry.setMethod(ZipEntry.STORED);
            entry.setSize(stored.length);
            entry.setCrc(crc.getValue());
        }
        return entry;
    }

    static byte[] archive(byte[] data, boolean isStored) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            out.setComment("logs");
            out.putNextEntry(entry("été/", isStored ? new byte[0] : null));
            ZipEntry file = entry("été/a b.txt", isStored ? data : null);
            file.setComment("first");
            out.putNextEntry(file);
            out.write(data);
        }
        return bytes.toByteArray();
    }

    static void list(byte[] archive) throws IOException {
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(archive))) {
            for (ZipEntry entry; (entry = in.getNextEntry()) != null;) {
                long declared = entry.getSize();
                int hash = Arrays.hashCode(in.readAllBytes());
                System.out.println(entry + " " + entry.isDirectory() + " " + entry.getMethod() + " " + declared + " "
                        + entry.getSize() + " " + entry.getCrc() + " " + hash + " " + entry.getLastModifiedTime());
            }
        }
    }

    static void misuse() throws IOException {
        ZipOutputStream out = new ZipOutputStream(new ByteArrayOutputStream());
        attempt(() -> out.write(1));
        attempt(() -> out.setMethod(3));
        out.putNextEntry(entry("a", null));
        attempt(() -> out.putNextEntry(entry("a", null)));
        ZipEntry unsized = entry("b", null);
        unsized.setMethod(ZipEntry.STORED);
        attempt(() -> out.putNextEntry(unsized));
        out.putNextEntry(entry("c", TEXT));
        attempt(out::closeEntry);
    }

    public static void main(String[] args) throws IOException {
        byte[] stored = archive("21.5".getBytes(), true);
        System.out.println(HexFormat.of().formatHex(stored));
        list(stored);
        list(archive(TEXT, false));
        list(TEXT);
        int contents = 30 + 6 + 30 + 13;
        attempt(() -> list(Arrays.copyOf(stored, contents + 2)));
        stored[contents] ^= 1;
        attempt(() -> list(stored));
        misuse();

        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(new InflaterOutputStream(plain))) {
            out.write(TEXT);
        }
        System.out.println(Arrays.equals(TEXT, plain.toByteArray()));
        FileTime time = FileTime.from(TIME + 120, TimeUnit.MILLISECONDS);
        System.out.println(time + " " + time.to(TimeUnit.DAYS) + " " + time.compareTo(FileTime.fromMillis(TIME)));
    }
}
