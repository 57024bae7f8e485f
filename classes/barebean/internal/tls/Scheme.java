package barebean.internal.tls;

import java.security.cert.CertificateParsingException;

/** A way to sign: ECDSA, or RSA with one of two paddings, over SHA-256, SHA-384 or SHA-512. */
final class Scheme {
    static final int ECDSA = 0;
    static final int PKCS_1 = 1;
    static final int PSS = 2;

    private static final String RSA_FAMILY = "1.2.840.113549.1.1.";
    private static final String ECDSA_FAMILY = "1.2.840.10045.4.3.";
    private static final String RSA_PSS = RSA_FAMILY + 10;

    final int method;
    /** Both are in bytes, and only PSS has salt. */
    final int hashSize;
    final int saltSize;

    Scheme(int method, int hashSize, int saltSize) {
        this.method = method;
        this.hashSize = hashSize;
        this.saltSize = saltSize;
    }

    /** Each family numbers the three hashes in a row. Returns 0 for any other identifier. */
    private static int hashSize(String identifier, String family, int first) {
        for (int i = 0; i < 3; i++) {
            if (identifier.equals(family + (first + i))) {
                return 32 + 16 * i;
            }
        }
        return 0;
    }

    private static int hashSize(Der algorithm) throws CertificateParsingException {
        return hashSize(algorithm.identifier(), "2.16.840.1.101.3.4.2.", 1);
    }

    /** Of an AlgorithmIdentifier; null if it is weak or unknown. */
    static Scheme of(Der algorithm) throws CertificateParsingException {
        String identifier = algorithm.identifier();
        if (identifier.equals(RSA_PSS)) {
            return ofPss(algorithm.last(Der.SEQUENCE));
        }
        int rsa = hashSize(identifier, RSA_FAMILY, 11);
        int ecdsa = hashSize(identifier, ECDSA_FAMILY, 2);
        return rsa != 0 ? new Scheme(PKCS_1, rsa, 0) : ecdsa != 0 ? new Scheme(ECDSA, ecdsa, 0) : null;
    }

    /** The parameters are in RFC 4055. The first two default to SHA-1. */
    private static Scheme ofPss(Der parameters) throws CertificateParsingException {
        Der hash = parameters.optional(Der.TAGGED_GROUP);
        Der mask = parameters.optional(Der.TAGGED_GROUP + 1);
        Der salt = parameters.optional(Der.TAGGED_GROUP + 2);
        if (hash == null || mask == null || parameters.hasNext()) {
            return null;
        }
        int size = hashSize(hash.last(Der.SEQUENCE));
        Der function = mask.last(Der.SEQUENCE);
        int saltSize = salt == null ? 20 : salt.last(Der.INTEGER).count();
        return size != 0 && saltSize <= 1024 && function.identifier().equals(RSA_FAMILY + 8)
                && hashSize(function.last(Der.SEQUENCE)) == size ? new Scheme(PSS, size, saltSize) : null;
    }

    /** Java's standard name, or else the identifier. */
    static String name(String identifier) {
        int rsa = hashSize(identifier, RSA_FAMILY, 11);
        int ecdsa = hashSize(identifier, ECDSA_FAMILY, 2);
        return switch (identifier) {
            case RSA_PSS -> "RSASSA-PSS";
            case RSA_FAMILY + 4 -> "MD5withRSA";
            case RSA_FAMILY + 5 -> "SHA1withRSA";
            case "1.2.840.10045.4.1" -> "SHA1withECDSA";
            case "1.3.101.112" -> "Ed25519";
            default -> rsa != 0 ? "SHA" + 8 * rsa + "withRSA"
                    : ecdsa != 0 ? "SHA" + 8 * ecdsa + "withECDSA" : identifier;
        };
    }

    boolean suits(EncodedKey key) {
        return key.kind != EncodedKey.UNSUPPORTED && (key.kind == EncodedKey.RSA) == (method != ECDSA);
    }
}
