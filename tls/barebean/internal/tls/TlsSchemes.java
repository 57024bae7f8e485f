package barebean.internal.tls;

import org.bouncycastle.tls.SignatureScheme;

/** The signature schemes of a handshake, by their codes in RFC 8446. */
final class TlsSchemes {
    private TlsSchemes() {}

    /** The preferred ones come first. */
    static int[] offered() {
        return new int[] {SignatureScheme.ecdsa_secp256r1_sha256, SignatureScheme.ecdsa_secp384r1_sha384,
            SignatureScheme.rsa_pss_rsae_sha256, SignatureScheme.rsa_pss_rsae_sha384,
            SignatureScheme.rsa_pss_rsae_sha512, SignatureScheme.rsa_pkcs1_sha256, SignatureScheme.rsa_pkcs1_sha384,
            SignatureScheme.rsa_pkcs1_sha512};
    }

    /** Null unless the key may sign in this way. TLS 1.3 has no PKCS #1, and gives each curve one hash. */
    static Scheme find(int code, EncodedKey key, boolean isTls13) {
        Scheme scheme = switch (code) {
            case SignatureScheme.ecdsa_secp256r1_sha256 -> new Scheme(Scheme.ECDSA, 32, 0);
            case SignatureScheme.ecdsa_secp384r1_sha384 -> new Scheme(Scheme.ECDSA, 48, 0);
            case SignatureScheme.rsa_pss_rsae_sha256 -> new Scheme(Scheme.PSS, 32, 32);
            case SignatureScheme.rsa_pss_rsae_sha384 -> new Scheme(Scheme.PSS, 48, 48);
            case SignatureScheme.rsa_pss_rsae_sha512 -> new Scheme(Scheme.PSS, 64, 64);
            case SignatureScheme.rsa_pkcs1_sha256 -> new Scheme(Scheme.PKCS_1, 32, 0);
            case SignatureScheme.rsa_pkcs1_sha384 -> new Scheme(Scheme.PKCS_1, 48, 0);
            case SignatureScheme.rsa_pkcs1_sha512 -> new Scheme(Scheme.PKCS_1, 64, 0);
            default -> null;
        };
        if (scheme == null || !scheme.suits(key)) {
            return null;
        }
        boolean suitsTls13 = scheme.method == Scheme.PSS
                || scheme.method == Scheme.ECDSA && scheme.hashSize == (key.kind == EncodedKey.P_256 ? 32 : 48);
        return suitsTls13 || !isTls13 ? scheme : null;
    }
}
