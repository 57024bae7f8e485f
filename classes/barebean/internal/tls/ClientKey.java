package barebean.internal.tls;

import java.math.BigInteger;
import java.security.PrivateKey;
import java.security.cert.CertificateParsingException;
import java.security.spec.InvalidKeySpecException;

/** A private key in PKCS #8. */
@SuppressWarnings("serial")
public final class ClientKey extends EncodedKey implements PrivateKey {
    /** A curve's scalar; or RSA's n, e, d, p, q, dP, dQ and qInv. */
    final BigInteger[] numbers;

    private ClientKey(byte[] encoded, Der identifier, Der secret) throws CertificateParsingException {
        super(encoded, identifier);
        numbers = new BigInteger[kind == RSA ? 8 : kind == UNSUPPORTED ? 0 : 1];
        if (kind != UNSUPPORTED) {
            Der parts = secret.last(Der.SEQUENCE);
            Der.require(parts.next(Der.INTEGER).count() == (kind == RSA ? 0 : 1));
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = kind == RSA ? parts.number() : new BigInteger(1, parts.next(Der.OCTET_STRING).contents());
            }
        }
    }

    public static ClientKey read(byte[] encoded) throws InvalidKeySpecException {
        ClientKey key;
        try {
            Der parts = Der.of(encoded, Der.SEQUENCE);
            parts.next(Der.INTEGER);
            key = new ClientKey(encoded, parts.next(Der.SEQUENCE), parts.next(Der.OCTET_STRING));
        } catch (CertificateParsingException e) {
            throw new InvalidKeySpecException(
                    "the key is not in unencrypted PKCS #8; 'openssl pkcs8 -topk8 -nocrypt -outform DER' writes that");
        }
        if (key.kind == UNSUPPORTED) {
            throw new InvalidKeySpecException("the key must be RSA, P-256 or P-384");
        }
        return key;
    }

    public String getFormat() {
        return "PKCS#8";
    }
}
