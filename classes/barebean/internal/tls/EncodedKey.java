package barebean.internal.tls;

import java.security.Key;
import java.security.cert.CertificateParsingException;
import java.util.Arrays;

/** What public and private keys share: their encoding, and the kind that its AlgorithmIdentifier names. */
@SuppressWarnings("serial")
abstract class EncodedKey implements Key {
    static final int UNSUPPORTED = 0;
    static final int RSA = 1;
    static final int P_256 = 2;
    static final int P_384 = 3;

    private static final String RSA_KEY = "1.2.840.113549.1.1.1";
    private static final String EC_KEY = "1.2.840.10045.2.1";

    final int kind;
    private final byte[] encoded;
    private final String algorithm;

    EncodedKey(byte[] encoded, Der identifier) throws CertificateParsingException {
        this.encoded = encoded;
        String type = identifier.identifier();
        algorithm = type.equals(RSA_KEY) ? "RSA" : type.equals(EC_KEY) ? "EC" : type;
        boolean namesCurve = type.equals(EC_KEY) && identifier.hasNext(Der.IDENTIFIER);
        String curve = namesCurve ? identifier.identifier() : "";
        kind = type.equals(RSA_KEY) ? RSA
                : curve.equals("1.2.840.10045.3.1.7") ? P_256 : curve.equals("1.3.132.0.34") ? P_384 : UNSUPPORTED;
    }

    public String getAlgorithm() {
        return algorithm;
    }

    public byte[] getEncoded() {
        return encoded.clone();
    }

    public boolean equals(Object other) {
        return other instanceof EncodedKey that && Arrays.equals(encoded, that.encoded);
    }

    public int hashCode() {
        return Arrays.hashCode(encoded);
    }
}
