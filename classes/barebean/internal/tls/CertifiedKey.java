package barebean.internal.tls;

import java.math.BigInteger;
import java.security.PublicKey;
import java.security.cert.CertificateException;
import java.security.cert.CertificateParsingException;

/** A SubjectPublicKeyInfo. */
@SuppressWarnings("serial")
final class CertifiedKey extends EncodedKey implements PublicKey {
    private static final int LEAST_RSA_BITS = 2048;
    /** Larger numbers would let a server keep the board busy for minutes. */
    private static final int MOST_RSA_BITS = 8192;
    private static final int MOST_EXPONENT_BITS = 33;

    /** A point, or RSA's two numbers. */
    final byte[] value;

    private CertifiedKey(byte[] encoded, Der identifier, byte[] value) throws CertificateParsingException {
        super(encoded, identifier);
        this.value = value;
    }

    static CertifiedKey read(byte[] encoded) throws CertificateParsingException {
        Der parts = Der.of(encoded, Der.SEQUENCE);
        return new CertifiedKey(encoded, parts.next(Der.SEQUENCE), parts.last(Der.BIT_STRING).bits());
    }

    public String getFormat() {
        return "X.509";
    }

    /** RSA's modulus and exponent. */
    BigInteger[] numbers() throws CertificateParsingException {
        Der numbers = Der.of(value, Der.SEQUENCE);
        return new BigInteger[] {numbers.number(), numbers.number()};
    }

    void requireStrong(ParsedCertificate of) throws CertificateException {
        boolean isStrong = kind != UNSUPPORTED;
        if (kind == RSA) {
            BigInteger[] numbers = numbers();
            isStrong = numbers[0].bitLength() >= LEAST_RSA_BITS && numbers[0].bitLength() <= MOST_RSA_BITS
                    && numbers[1].bitLength() >= 2 && numbers[1].bitLength() <= MOST_EXPONENT_BITS
                    && numbers[0].testBit(0) && numbers[1].testBit(0);
        }
        if (!isStrong) {
            throw new CertificateException("the key of " + of.owner()
                    + " is weak or unsupported; it must be RSA of 2048 to 8192 bits, P-256 or P-384");
        }
    }
}
