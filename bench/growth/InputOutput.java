// bench: --sealed
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.logging.Logger;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Streams, archives, names and loggers. */
public class InputOutput {
    private static int generation;

    static byte[] archive(int entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (int i = 0; i < entries; i++) {
                out.putNextEntry(new ZipEntry("entry" + i));
            }
        }
        return bytes.toByteArray();
    }

    static void listArchive(int size) throws IOException {
        ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(archive(size)));
        while (in.getNextEntry() != null) {
            in.closeEntry();
        }
    }

    static void searchJar(int size) throws IOException {
        byte[] jar = archive(size);
        URL location = new URL(null, "memory:/a.jar", new URLStreamHandler() {
            @Override
            protected URLConnection openConnection(URL whole) {
                return new URLConnection(whole) {
                    @Override
                    public void connect() {}

                    @Override
                    public InputStream getInputStream() {
                        return new ByteArrayInputStream(jar);
                    }
                };
            }
        });
        Growth.start();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {location})) {
            for (int i = 0; i < size; i++) {
                loader.findResource("entry" + i).getPath();
            }
        }
    }

    static void packDirectBuffers(int size) throws Exception {
        ByteBuffer packed = ByteBuffer.allocateDirect(size + 1000);
        Deflater deflater = new Deflater(Deflater.NO_COMPRESSION);
        deflater.setInput(ByteBuffer.allocateDirect(size));
        deflater.finish();
        byte[] chunk = new byte[16];
        while (!deflater.finished()) {
            packed.put(chunk, 0, deflater.deflate(chunk));
        }
        Inflater inflater = new Inflater();
        inflater.setInput(packed.flip());
        while (!inflater.finished()) {
            inflater.inflate(chunk);
        }
    }

    static void readPastMark(int size) throws IOException {
        InputStream in = new BufferedInputStream(new ByteArrayInputStream(new byte[size]));
        in.mark(size);
        new BufferedReader(new InputStreamReader(in)).readLine();
    }

    static void fillCharBuffer(int size) throws IOException {
        CharBuffer target = CharBuffer.allocate(2 * size);
        StringBuilder text = new StringBuilder("x".repeat(size));
        for (int i = 0; i < size; i++) {
            target.append(text, i, i + 1);
            Reader one = new StringReader("y");
            one.read(target);
        }
    }

    static void resolvePath(int size) throws Exception {
        String path = "a/b/../".repeat(size);
        new URL(new URL("file:/"), path);
        new URI("file:/").resolve(path);
    }

    static void makeLoggers(int size) {
        String prefix = "run" + generation++ + ".part";
        for (int i = 0; i < size; i++) {
            Logger.getLogger(prefix + i + ".leaf");
            Logger.getLogger(prefix + i);
        }
    }

    public static void main(String[] args) throws Exception {
        Growth.report("Writing and listing a zip archive's entries", 20, InputOutput::listArchive);
        Growth.report("Finding each entry of a JAR", 30, InputOutput::searchJar);
        Growth.report("Deflating and inflating a direct buffer's bytes", 10_000, InputOutput::packDirectBuffers);
        Growth.report("A line's bytes, past a mark", 5000, InputOutput::readPastMark);
        Growth.report("Filling a CharBuffer by chars", 1000, InputOutput::fillCharBuffer);
        Growth.report("Resolving the segments of a URL and a URI", 300, InputOutput::resolvePath);
        Growth.report("Making loggers", 50, InputOutput::makeLoggers);
    }
}
