import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintWriter;
import java.io.PushbackInputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;

public class ByteStreams extends NamedChecks {
    static InputStream of(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.ISO_8859_1));
    }

    static void data() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(0);
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(bytes, 5))) {
            out.writeBoolean(true);
            out.writeShort(-2);
            out.writeChar('\u20ac');
            out.writeInt(0x80706050);
            out.writeLong(-1234567890123L);
            out.writeFloat(1.5f);
            out.writeDouble(-0.1);
            out.writeUTF("a\0\u00e9\u20ac\ud83d\ude00");
            out.writeBytes("one\r\ntwo\rx");
            out.writeChars("y");
            show("size", out::size);
        }
        show("bytes", bytes::toByteArray);
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        show("read", () -> new Object[] {in.readBoolean(), in.readShort(), (int) in.readChar(), in.readInt(), in.readLong(),
            in.readFloat(), in.readDouble(), in.readUTF().hashCode(), in.skipBytes(9), in.readUnsignedByte()});
        show("past the end", in::readInt);
        for (String bad : new String[] {"\0\2a\u00c3", "\0\1\u0080", "\0\2\u00c3a", "\0\3\u00e2\u0082a", "\0\5a"}) {
            show("bad text", () -> new DataInputStream(of(bad)).readUTF());
        }
    }

    static void buffered() throws IOException {
        InputStream in = new BufferedInputStream(of("abcdefghijklmnopqrstuvwxyz"), 4);
        show("unmarked", () -> rewind(in));
        in.mark(10);
        show("marked", () -> new Object[] {in.readNBytes(9), rewind(in), in.available(), in.readNBytes(20).length});
        show("expired", () -> rewind(in));
        in.close();
        show("closed", in::read);
        InputStream lenient = new BufferedInputStream(of("x".repeat(600)));
        lenient.mark(1);
        show("default mark", () -> lenient.readNBytes(500).length + " " + rewind(lenient) + " " + lenient.available());
    }

    static int rewind(InputStream in) throws IOException {
        in.reset();
        return in.read();
    }

    static void pipe() throws Exception {
        PipedOutputStream out = new PipedOutputStream();
        InputStream in = new PipedInputStream(out, 64);
        new Thread(() -> {
            try (PrintWriter writer = new PrintWriter(out)) {
                writer.print("through a pipe");
            }
        }).start();
        show("pipe", () -> new String(in.readAllBytes()));
        show("unconnected", () -> new PipedInputStream().read());
    }

    public static void main(String[] args) throws Exception {
        data();
        buffered();
        pipe();
        PushbackInputStream back = new PushbackInputStream(of("cde"), 2);
        back.unread(new byte[] {'a', 'b'});
        show("full", () -> {
            back.unread(1);
            return null;
        });
        show("pushed back", () -> new Object[] {back.available(), back.read(), back.skip(2), back.readAllBytes()});
        show("sequence", () -> new SequenceInputStream(of("ab"), new SequenceInputStream(of(""), of("c"))).readAllBytes());
        show("transfer", () -> of("x".repeat(300)).transferTo(OutputStream.nullOutputStream()));
        show("nothing", () -> InputStream.nullInputStream().read() + " " + of("").read(new byte[1], 0, 0));
        show("skip", () -> {
            of("ab").skipNBytes(3);
            return null;
        });
    }
}
