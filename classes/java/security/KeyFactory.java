package java.security;

import barebean.internal.tls.ClientKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.security.spec.PKCS8EncodedKeySpec;

/** Reads the private key of a TLS client: RSA or EC, in PKCS #8. */
public class KeyFactory {
    private final String algorithm;

    private KeyFactory(String algorithm) {
        this.algorithm = algorithm;
    }

    public static KeyFactory getInstance(String algorithm) throws NoSuchAlgorithmException {
        if (!algorithm.equalsIgnoreCase("RSA") && !algorithm.equalsIgnoreCase("EC")) {
            throw new NoSuchAlgorithmException(algorithm + " KeyFactory not available");
        }
        return new KeyFactory(algorithm);
    }

    public final String getAlgorithm() {
        return algorithm;
    }

    public final PrivateKey generatePrivate(KeySpec specification) throws InvalidKeySpecException {
        if (!(specification instanceof PKCS8EncodedKeySpec encoded)) {
            throw new InvalidKeySpecException("only a PKCS8EncodedKeySpec is supported");
        }
        PrivateKey key = ClientKey.read(encoded.getEncoded());
        if (!key.getAlgorithm().equalsIgnoreCase(algorithm)) {
            throw new InvalidKeySpecException("the key is for " + key.getAlgorithm() + ", and not for " + algorithm);
        }
        return key;
    }
}
