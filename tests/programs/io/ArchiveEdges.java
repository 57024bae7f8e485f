import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.TimeZone;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import java.util.zip.InflaterOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

// test: skip stress
/** The times of zip entries, and archives and coders in the wrong state. */
public class ArchiveEdges extends NamedChecks {
    interface Action {
        void run() throws Exception;
    }

    static final HexFormat HEX = HexFormat.of();
    static final long[] TIMES = {
            -5000, 0, 315_532_800_000L, 1_700_000_001_234L, 2_200_000_000_000L, 5_000_000_000_000L};

    static void act(String name, Action action) {
        show(name, () -> {
            action.run();
            return "done";
        });
    }

    static String timesOf(ZipEntry entry) {
        return entry.getTime() + " " + entry.getLastModifiedTime() + " " + entry.getLastAccessTime() + " "
                + entry.getCreationTime();
    }

    static void roundTrip(Consumer<ZipEntry> preparation) throws IOException {
        ZipEntry entry = new ZipEntry("a");
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(0);
        entry.setCrc(0);
        entry.setTime(1_000_000_000_000L);
        preparation.accept(entry);
        System.out.println(timesOf(new ZipEntry(entry)));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            out.putNextEntry(entry);
        }
        System.out.println(HEX.formatHex(bytes.toByteArray()));
        System.out.println(timesOf(open(bytes.toByteArray()).getNextEntry()));
    }

    static ZipInputStream open(byte[] archive) {
        return new ZipInputStream(new ByteArrayInputStream(archive));
    }

    static void times() throws IOException {
        for (String zone : new String[] {"UTC", "GMT+05:30"}) {
            TimeZone.setDefault(TimeZone.getTimeZone(zone));
            for (long time : TIMES) {
                roundTrip(entry -> entry.setTime(time));
                roundTrip(entry -> entry.setLastModifiedTime(FileTime.fromMillis(time)));
                roundTrip(entry -> entry.setCreationTime(FileTime.fromMillis(time)));
            }
        }
        // In summer, and in the hour that Berlin's clocks showed twice.
        TimeZone.setDefault(TimeZone.getTimeZone("Europe/Berlin"));
        roundTrip(entry -> entry.setTime(1_690_000_000_000L));
        roundTrip(entry -> entry.setTime(1_698_543_000_000L));
        // Two times, a field of somebody else's, and the start of one more.
        roundTrip(entry -> entry.setExtra(HEX.parseHex("555409000301000060020000609999010007cafe")));
    }

    static void reading() {
        String header = "504b03042d000000000000002100";
        show("ZIP64", () -> {
            ZipInputStream in = open(HEX.parseHex(header + "43beb7e8ffffffffffffffff01001400"
                    + "6e010010000100000000000000010000000000000061"));
            return in.available() + " " + in.getNextEntry().getSize() + " " + in.read() + " " + in.available();
        });
        show("cut header", () -> open(HEX.parseHex(header)).getNextEntry());
        showsMessages = false;
        show("Latin-1 name", () -> open(HEX.parseHex(header + "00".repeat(12) + "01000000e9")).getNextEntry());
        act("unmappable name", () -> new ZipOutputStream(new ByteArrayOutputStream(), StandardCharsets.US_ASCII)
                .putNextEntry(new ZipEntry("\u00e9")));
        showsMessages = true;
    }

    static void writing() throws IOException {
        ZipOutputStream zip = new ZipOutputStream(new ByteArrayOutputStream());
        ZipEntry stale = new ZipEntry("stale");
        stale.setSize(9);
        zip.putNextEntry(stale);
        zip.write(1);
        zip.finish();
        show("size", stale::getSize);
        act("closeEntry when finished", zip::closeEntry);
        act("write when finished", () -> zip.write(1));
        zip.close();
        act("finish when closed", zip::finish);

        ZipOutputStream unfinished = new ZipOutputStream(new ByteArrayOutputStream());
        stale.setMethod(ZipEntry.STORED);
        stale.setCompressedSize(1);
        unfinished.putNextEntry(stale);
        act("close too soon", unfinished::close);
        act("and again", unfinished::close);

        InflaterOutputStream inflating = new InflaterOutputStream(new ByteArrayOutputStream());
        inflating.close();
        act("flush when closed", inflating::flush);
    }

    static void coders() {
        Deflater deflater = new Deflater();
        show("level", () -> new Deflater(10));
        show("flush mode", () -> deflater.deflate(new byte[9], 0, 9, 1));
        show("header", () -> deflater.deflate(new byte[9]));
        deflater.setInput(new byte[3]);
        deflater.deflate(new byte[9]);
        act("late dictionary", () -> deflater.setDictionary(new byte[3]));
        deflater.end();
        show("ended", deflater::getBytesRead);
        Inflater inflater = new Inflater(true);
        inflater.setInput(new byte[] {7, 3, 0});
        show("bad", () -> inflater.inflate(new byte[9]));
        show("still bad", () -> inflater.inflate(new byte[9]));
        inflater.end();
        show("ended", inflater::getTotalOut);
    }

    /** After a full flush, what follows needs nothing that came before. */
    static Object restartsAfterFullFlush() throws Exception {
        byte[] text = "again and again".getBytes();
        byte[] packed = new byte[100];
        Deflater deflater = new Deflater(6, true);
        deflater.setInput(text);
        deflater.deflate(packed, 0, packed.length, Deflater.SYNC_FLUSH);
        deflater.deflate(packed, 0, packed.length, Deflater.FULL_FLUSH);
        deflater.setInput(text);
        deflater.finish();
        Inflater inflater = new Inflater(true);
        inflater.setInput(packed, 0, deflater.deflate(packed));
        return inflater.inflate(new byte[100]);
    }

    static Object passesThroughDirectBuffers() throws Exception {
        byte[] data = new byte[3000];
        for (int i = 0; i < data.length; i++) {
            data[i] = (byte) (i * i >> 5);
        }
        ByteBuffer packed = ByteBuffer.allocateDirect(4000);
        Deflater deflater = new Deflater();
        deflater.setInput(ByteBuffer.wrap(data).asReadOnlyBuffer());
        deflater.finish();
        deflater.deflate(packed);
        ByteBuffer unpacked = ByteBuffer.allocateDirect(4000);
        Inflater inflater = new Inflater();
        inflater.setInput(packed.put((byte) 1).flip());
        return Arrays.asList(deflater.finished(), inflater.inflate(unpacked), inflater.finished(), packed.remaining(),
                unpacked.flip().equals(ByteBuffer.wrap(data)));
    }

    public static void main(String[] args) throws IOException {
        times();
        reading();
        writing();
        coders();
        show("full flush", ArchiveEdges::restartsAfterFullFlush);
        show("direct", ArchiveEdges::passesThroughDirectBuffers);
    }
}
