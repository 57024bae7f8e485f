// test: jars commons-compress.jar xz.jar
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.ArchiveOutputStream;
import org.apache.commons.compress.archivers.ArchiveStreamFactory;
import org.apache.commons.compress.archivers.ar.ArArchiveEntry;
import org.apache.commons.compress.archivers.cpio.CpioArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/** Writes, recognizes and reads three kinds of archive with Commons Compress. */
public class ZipArchives {
    static final byte[] DATA = "level=71;".repeat(20).getBytes();

    static void roundTrip(String kind, ArchiveEntry entry) throws Exception {
        ArchiveStreamFactory factory = new ArchiveStreamFactory();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ArchiveOutputStream out = factory.createArchiveOutputStream(kind, bytes)) {
            out.putArchiveEntry(entry);
            out.write(DATA);
            out.closeArchiveEntry();
        }
        ArchiveInputStream in = factory.createArchiveInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        System.out.println(in.getNextEntry().getName() + " " + in.readAllBytes().length + " " + in.getNextEntry());
    }

    public static void main(String[] args) throws Exception {
        roundTrip("ar", new ArArchiveEntry("a.txt", DATA.length));
        roundTrip("cpio", new CpioArchiveEntry("b.txt", DATA.length));
        roundTrip("zip", new ZipArchiveEntry("c.txt"));
    }
}
