package java.util;

import barebean.internal.Encoding;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** The streams do the work, for arrays too. */
public class Base64 {
    private static final String BASIC = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    private static final String URL = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

    private Base64() {}

    public static Encoder getEncoder() {
        return new Encoder(BASIC, 0, null, true);
    }

    public static Encoder getUrlEncoder() {
        return new Encoder(URL, 0, null, true);
    }

    public static Encoder getMimeEncoder() {
        return getMimeEncoder(76, new byte[] {'\r', '\n'});
    }

    public static Encoder getMimeEncoder(int lineLength, byte[] separator) {
        for (byte value : separator) {
            if (value == '=' || BASIC.indexOf(value) >= 0) {
                throw new IllegalArgumentException(
                        "Illegal base64 line separator character 0x" + Integer.toString(value, 16));
            }
        }
        return new Encoder(BASIC, lineLength & ~3, separator, true);
    }

    public static Decoder getDecoder() {
        return new Decoder(BASIC, false);
    }

    public static Decoder getUrlDecoder() {
        return new Decoder(URL, false);
    }

    public static Decoder getMimeDecoder() {
        return new Decoder(BASIC, true);
    }

    private static byte[] drain(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(bytes);
        return bytes;
    }

    private static int deliver(byte[] result, byte[] target, String verb) {
        if (result.length > target.length) {
            throw new IllegalArgumentException("Output byte array is too small for " + verb + " all input bytes");
        }
        System.arraycopy(result, 0, target, 0, result.length);
        return result.length;
    }

    public static class Encoder {
        private final String alphabet;
        private final int lineLength;
        private final byte[] separator;
        private final boolean pads;

        private Encoder(String alphabet, int lineLength, byte[] separator, boolean pads) {
            this.alphabet = alphabet;
            this.lineLength = lineLength;
            this.separator = separator;
            this.pads = pads;
        }

        public byte[] encode(byte[] source) {
            ByteArrayOutputStream result = new ByteArrayOutputStream((source.length + 2) / 3 * 4);
            try (OutputStream out = wrap(result)) {
                out.write(source);
            } catch (IOException e) {
                throw new InternalError();
            }
            return result.toByteArray();
        }

        public int encode(byte[] source, byte[] target) {
            return deliver(encode(source), target, "encoding");
        }

        public ByteBuffer encode(ByteBuffer source) {
            return ByteBuffer.wrap(encode(drain(source)));
        }

        public String encodeToString(byte[] source) {
            byte[] encoded = encode(source);
            return Encoding.decodeAs(Encoding.ISO_8859_1, encoded, 0, encoded.length);
        }

        public OutputStream wrap(OutputStream target) {
            return new EncodingStream(Objects.requireNonNull(target), this);
        }

        public Encoder withoutPadding() {
            return new Encoder(alphabet, lineLength, separator, false);
        }
    }

    public static class Decoder {
        private final String alphabet;
        private final boolean mime;

        private Decoder(String alphabet, boolean mime) {
            this.alphabet = alphabet;
            this.mime = mime;
        }

        public byte[] decode(byte[] source) {
            try {
                if (source.length == 1 && !mime) {
                    throw new IOException("Input byte[] should at least have 2 bytes for base64 bytes");
                }
                InputStream encoded = new ByteArrayInputStream(source);
                InputStream in = wrap(encoded);
                byte[] result = new byte[source.length / 4 * 3 + 2];
                int count = 0;
                for (int value; (value = in.read()) >= 0;) {
                    result[count++] = (byte) value;
                }
                for (int extra; (extra = encoded.read()) >= 0;) {
                    if (!mime || alphabet.indexOf(extra) >= 0) {
                        int at = source.length - encoded.available() - (mime ? 0 : 1);
                        throw new IOException("Input byte array has incorrect ending byte at " + at);
                    }
                }
                return Arrays.copyOf(result, count);
            } catch (IOException e) {
                throw new IllegalArgumentException(e.getMessage());
            }
        }

        public byte[] decode(String source) {
            return decode(Encoding.encodeAs(Encoding.ISO_8859_1, source));
        }

        public int decode(byte[] source, byte[] target) {
            return deliver(decode(source), target, "decoding");
        }

        public ByteBuffer decode(ByteBuffer source) {
            byte[] decoded = decode(drain(source.duplicate()));
            source.position(source.limit());
            return ByteBuffer.wrap(decoded);
        }

        public InputStream wrap(InputStream source) {
            return new DecodingStream(Objects.requireNonNull(source), this);
        }
    }

    private static final class EncodingStream extends FilterOutputStream {
        private final Encoder encoder;
        private int bits;
        private int count;
        private int column;
        private boolean closed;

        EncodingStream(OutputStream out, Encoder encoder) {
            super(out);
            this.encoder = encoder;
        }

        @Override
        public void write(int value) throws IOException {
            if (closed) {
                throw new IOException("Stream is closed");
            }
            bits = bits << 8 | value & 0xff;
            for (count += 8; count >= 6;) {
                emit();
            }
        }

        private void emit() throws IOException {
            if (column > 0 && column == encoder.lineLength) {
                out.write(encoder.separator);
                column = 0;
            }
            out.write(encoder.alphabet.charAt(bits << 6 >> count & 0x3f));
            count -= 6;
            column++;
        }

        @Override
        public void close() throws IOException {
            if (closed) {
                return;
            }
            closed = true;
            if (count > 0) {
                emit();
            }
            for (; encoder.pads && column % 4 != 0; column++) {
                out.write('=');
            }
            out.close();
        }
    }

    private static final class DecodingStream extends InputStream {
        private final InputStream in;
        private final Decoder decoder;
        private int bits;
        private int count;
        private boolean ended;

        DecodingStream(InputStream in, Decoder decoder) {
            this.in = in;
            this.decoder = decoder;
        }

        @Override
        public int read() throws IOException {
            while (count < 8 && !ended) {
                int letter = in.read();
                int value = decoder.alphabet.indexOf(letter);
                if (value >= 0) {
                    bits = bits << 6 | value;
                    count += 6;
                } else if (letter < 0 || letter == '=') {
                    if (letter == '=' && (count == 0 || count == 4 && in.read() != '=')) {
                        throw new IOException("Input byte array has wrong 4-byte ending unit");
                    }
                    if (count == 6) {
                        throw new IOException("Last unit does not have enough valid bits");
                    }
                    ended = true;
                } else if (!decoder.mime) {
                    throw new IOException("Illegal base64 character " + Integer.toString((byte) letter, 16));
                }
            }
            return ended ? -1 : bits >> (count -= 8) & 0xff;
        }

        /** The inherited method would hide damage that comes after the first byte. */
        @Override
        public int read(byte[] target, int offset, int length) throws IOException {
            Objects.checkFromIndexSize(offset, length, target.length);
            int done = 0;
            for (int value; done < length && (value = read()) >= 0; done++) {
                target[offset + done] = (byte) value;
            }
            return done == 0 && length > 0 ? -1 : done;
        }

        @Override
        public int available() throws IOException {
            return in.available();
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}
