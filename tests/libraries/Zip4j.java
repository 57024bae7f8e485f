// test: jars zip4j.jar
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import net.lingala.zip4j.io.inputstream.ZipInputStream;
import net.lingala.zip4j.io.outputstream.ZipOutputStream;
import net.lingala.zip4j.model.ZipParameters;

/** A zip archive through Zip4j's streams. */
public class Zip4j {
    public static void main(String[] args) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            ZipParameters entry = new ZipParameters();
            entry.setFileNameInZip("été.txt");
            entry.setLastModifiedFileTime(1_700_000_000_000L);
            out.putNextEntry(entry);
            out.write("warm;".repeat(9).getBytes());
            out.closeEntry();
        }
        ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        System.out.println(in.getNextEntry().getFileName() + " " + new String(in.readAllBytes()));
    }
}
