package barebean.internal.tls;

import java.io.IOException;
import java.io.InputStream;
import java.security.cert.CertificateException;
import java.security.cert.CertificateParsingException;
import java.security.cert.X509Certificate;
import java.util.Base64;

/** Takes one certificate at a time from a stream, and no byte of the next. */
public final class CertificateReader {
    static final int LARGEST = 16_384;

    private static final String BEGIN = "-----BEGIN CERTIFICATE-----";
    private static final String END = "-----END CERTIFICATE-----";

    private CertificateReader() {}

    /** DER, or PEM with any text before it. Returns null at the end. */
    public static X509Certificate next(InputStream in) throws CertificateException {
        if (in == null) {
            throw new CertificateException("Missing input stream");
        }
        try {
            int first = in.read();
            int second = in.read();
            // A text may start with the digit 0, which is the tag of a SEQUENCE too.
            byte[] encoded = first == Der.SEQUENCE && second > 0x80 && second <= 0x84 ? restOfDer(in, second)
                    : pem(in, first, second);
            return encoded == null ? null : new ParsedCertificate(encoded);
        } catch (IOException | IllegalArgumentException e) {
            throw new CertificateException("Could not parse certificate: " + e, e);
        }
    }

    /** Of a stream that holds only DER; null at its end. */
    static byte[] nextDer(InputStream in) throws IOException, CertificateParsingException {
        return in.read() < 0 ? null : restOfDer(in, in.read());
    }

    private static byte[] restOfDer(InputStream in, int lengthForm) throws IOException, CertificateParsingException {
        int count = lengthForm - 0x80;
        int length = 0;
        for (int i = 0; i < count && length <= LARGEST; i++) {
            length = length << 8 | in.read();
        }
        Der.require(count > 0 && length >= 0);
        requireRoom(length <= LARGEST);
        byte[] encoded = new byte[2 + count + length];
        encoded[0] = Der.SEQUENCE;
        encoded[1] = (byte) lengthForm;
        for (int i = 0; i < count; i++) {
            encoded[1 + count - i] = (byte) (length >> 8 * i);
        }
        Der.require(in.readNBytes(encoded, 2 + count, length) == length);
        return encoded;
    }

    private static void requireRoom(boolean fits) throws CertificateParsingException {
        if (!fits) {
            throw new CertificateParsingException("a certificate is larger than the limit of " + LARGEST + " bytes");
        }
    }

    private static byte[] pem(InputStream in, int first, int second) throws IOException, CertificateParsingException {
        int matched = advance(advance(0, first), second);
        while (matched < BEGIN.length()) {
            int each = in.read();
            if (each < 0) {
                return null;
            }
            matched = advance(matched, each);
        }
        StringBuilder text = new StringBuilder();
        for (int each; (each = in.read()) != '-';) {
            Der.require(each >= 0);
            requireRoom(text.length() < LARGEST / 3 * 4 + 16);
            if (each > ' ') {
                text.append((char) each);
            }
        }
        for (int i = 1; i < END.length(); i++) {
            Der.require(in.read() == END.charAt(i));
        }
        // Loops that read while bytes are available expect the line's end to go with its certificate.
        if (in.read() == '\r' && in.markSupported()) {
            in.mark(1);
            if (in.read() != '\n') {
                in.reset();
            }
        }
        return Base64.getDecoder().decode(text.toString());
    }

    /** How much of BEGIN has been seen after one more character. */
    private static int advance(int matched, int each) {
        return each == BEGIN.charAt(matched) ? matched + 1 : each != '-' ? 0 : matched == 5 ? 5 : 1;
    }
}
