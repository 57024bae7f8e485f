import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ReadOnlyBufferException;
import java.security.DigestInputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.function.IntFunction;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

// test: skip stress
/** Deflates and inflates between buffers, and digests streams. */
public class BufferCompression {
    static final byte[] TEXT = "flow=3.5;level=71;".repeat(20).getBytes();

    static ByteBuffer pack(IntFunction<ByteBuffer> allocate) {
        Deflater deflater = new Deflater();
        ByteBuffer dictionary = ByteBuffer.wrap(TEXT, 3, 9);
        ByteBuffer plain = allocate.apply(TEXT.length).put(TEXT).flip().asReadOnlyBuffer();
        ByteBuffer packed = allocate.apply(200).position(5).slice();
        deflater.setDictionary(dictionary);
        deflater.setInput(plain);
        deflater.finish();
        System.out.println(dictionary.remaining() + " " + deflater.needsInput());
        while (!deflater.finished()) {
            deflater.deflate(packed.limit(packed.position() + 4));
        }
        System.out.println(plain.remaining() + " " + deflater.needsInput() + " " + deflater.getAdler());
        return packed.limit(packed.position() + 2).rewind();
    }

    /** The input is set once, and its limit then grows. */
    static void unpack(ByteBuffer packed, ByteBuffer plain) throws DataFormatException {
        Inflater inflater = new Inflater();
        int end = packed.limit();
        inflater.setInput(packed.limit(0));
        while (!inflater.finished()) {
            if (inflater.needsDictionary()) {
                inflater.setDictionary(ByteBuffer.wrap(TEXT, 3, 9));
            } else if (inflater.needsInput()) {
                packed.limit(packed.limit() + 1);
            }
            inflater.inflate(plain);
        }
        packed.limit(end);
        System.out.println(plain.flip().equals(ByteBuffer.wrap(TEXT)) + " " + inflater.getRemaining());
        try {
            inflater.inflate(plain.asReadOnlyBuffer());
        } catch (ReadOnlyBufferException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        unpack(pack(ByteBuffer::allocate), ByteBuffer.allocate(500).position(7).slice());
        unpack(pack(ByteBuffer::allocateDirect), ByteBuffer.allocateDirect(500));

        var in = new DigestInputStream(new ByteArrayInputStream(TEXT), MessageDigest.getInstance("SHA-256"));
        var out = new DigestOutputStream(OutputStream.nullOutputStream(), MessageDigest.getInstance("MD5"));
        out.write(in.read());
        in.on(false);
        out.write(in.readNBytes(5));
        in.on(true);
        in.transferTo(out);
        System.out.println(HexFormat.of().formatHex(in.getMessageDigest().digest()));
        System.out.println(HexFormat.of().formatHex(out.getMessageDigest().digest()));
    }
}
