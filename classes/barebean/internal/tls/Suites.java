package barebean.internal.tls;

/** The protocols and cipher suites that there are, the preferred ones first. */
public final class Suites {
    public static final String TLS_1_3 = "TLSv1.3";
    public static final String TLS_1_2 = "TLSv1.2";

    /** Without hardware for AES, ChaCha20 takes less than half its time. */
    private static final String[] NAMES = {
        "TLS_CHACHA20_POLY1305_SHA256", "TLS_AES_128_GCM_SHA256", "TLS_AES_256_GCM_SHA384",
        "TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256", "TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256",
        "TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256", "TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256",
        "TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384", "TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384"};
    private static final int[] CODES = {0x1303, 0x1301, 0x1302, 0xcca9, 0xcca8, 0xc02b, 0xc02f, 0xc02c, 0xc030};

    private Suites() {}

    public static String[] protocols() {
        return new String[] {TLS_1_3, TLS_1_2};
    }

    static String[] names() {
        return NAMES.clone();
    }

    static int code(String name) {
        for (int i = 0; i < NAMES.length; i++) {
            if (NAMES[i].equals(name)) {
                return CODES[i];
            }
        }
        throw new IllegalArgumentException("Unsupported CipherSuite: " + name);
    }

    /** Null for any other suite. */
    static String name(int code) {
        for (int i = 0; i < CODES.length; i++) {
            if (CODES[i] == code) {
                return NAMES[i];
            }
        }
        return null;
    }
}
