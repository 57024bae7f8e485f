import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;

/** Reads certificates and judges chains, with no network. Files come in Base64. */
public class Judge {
    public static void main(String[] arguments) throws Exception {
        Agent.serve(words -> switch (words[0]) {
            case "judge" -> judge(read(words[1]), read(words[2]));
            case "describe" -> describe(read(words[1])[0]);
            case "count" -> read(words[1]).length + " " + countWhileAvailable(words[1]);
            case "given" -> "" + manager(null).getAcceptedIssuers().length;
            case "verify" -> {
                read(words[1])[0].verify(read(words[2])[0].getPublicKey());
                yield "ok";
            }
            default -> fuzz(read(words[1]), read(words[2]), Integer.parseInt(words[3]), Integer.parseInt(words[4]));
        });
    }

    static InputStream stream(String base64) {
        return new ByteArrayInputStream(Base64.getDecoder().decode(base64));
    }

    static X509Certificate[] read(String base64) throws CertificateException {
        return CertificateFactory.getInstance("X.509").generateCertificates(stream(base64))
                .toArray(new X509Certificate[0]);
    }

    static int countWhileAvailable(String base64) throws Exception {
        int count = 0;
        for (InputStream in = stream(base64); in.available() > 0; count++) {
            CertificateFactory.getInstance("X509").generateCertificate(in);
        }
        return count;
    }

    static KeyStore store(Certificate... trusted) throws Exception {
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        for (Certificate each : trusted) {
            store.setCertificateEntry("Authority " + store.size(), each);
        }
        return store;
    }

    static X509TrustManager manager(KeyStore store) throws GeneralSecurityException {
        TrustManagerFactory factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        factory.init(store);
        return (X509TrustManager) factory.getTrustManagers()[0];
    }

    static String judge(X509Certificate[] trusted, X509Certificate[] chain) throws Exception {
        manager(store(trusted)).checkServerTrusted(chain, "ECDHE_ECDSA");
        return "ok";
    }

    static String describe(X509Certificate it) throws CertificateException {
        Object[] facts = {it.getType(), it.getVersion(), it.getSerialNumber(), it.getSubjectX500Principal(),
            it.getSubjectX500Principal().getName(), it.getIssuerX500Principal().getName(),
            it.getIssuerX500Principal().equals(it.getSubjectX500Principal()), it.getNotBefore().getTime(),
            it.getNotAfter().getTime(), it.getSigAlgName(), it.getSigAlgOID(), it.getSignature(),
            it.getTBSCertificate(), it.getEncoded(), it.getPublicKey().getAlgorithm(), it.getPublicKey().getFormat(),
            it.getPublicKey().getEncoded(), it.getKeyUsage(), it.getExtendedKeyUsage(), it.getBasicConstraints(),
            it.getSubjectAlternativeNames(), it.getExtensionValue("2.5.29.19"), it.hasUnsupportedCriticalExtension(),
            it.getCriticalExtensionOIDs() == null ? null : new TreeSet<>(it.getCriticalExtensionOIDs())};
        return Arrays.deepToString(facts).replace('\n', ' ');
    }

    /** Damages a good chain. No result may be trusted, and nothing but a CertificateException may be thrown. */
    static String fuzz(X509Certificate[] trusted, X509Certificate[] chain, int seed, int rounds) throws Exception {
        X509TrustManager manager = manager(store(trusted));
        manager.checkServerTrusted(chain, "UNKNOWN");
        Random random = new Random(seed);
        List<String> accepted = new ArrayList<>();
        int parsed = 0;
        for (int round = 0; round < rounds; round++) {
            int victim = random.nextInt(chain.length);
            byte[] bytes = damage(chain[victim].getEncoded(), random);
            X509Certificate[] damaged = chain.clone();
            try {
                damaged[victim] = (X509Certificate) CertificateFactory.getInstance("X.509").generateCertificate(
                        new ByteArrayInputStream(bytes));
                parsed++;
                describe(damaged[victim]);
                manager.checkServerTrusted(damaged, "UNKNOWN");
                if (!damaged[victim].equals(chain[victim])) {
                    accepted.add(Base64.getEncoder().encodeToString(bytes));
                }
            } catch (CertificateException expected) {
                continue;
            }
        }
        return parsed + " " + accepted;
    }

    static byte[] damage(byte[] bytes, Random random) {
        byte[] telling = {0, 1, 2, 6, 0x30, 0x31, 0x7f, (byte) 0x80, (byte) 0x81, (byte) 0x84, (byte) 0xa0, -1};
        for (int count = 1 + random.nextInt(3); count > 0; count--) {
            int at = random.nextInt(bytes.length);
            switch (random.nextInt(8)) {
                case 0 -> System.arraycopy(bytes, at, bytes, Math.max(at - 1, 0), bytes.length - at);
                case 1, 2 -> bytes[at] = telling[random.nextInt(telling.length)];
                case 3, 4 -> bytes[at] += (byte) (random.nextBoolean() ? 1 : -1);
                default -> bytes[at] ^= (byte) (1 << random.nextInt(8));
            }
        }
        return random.nextInt(20) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
    }
}
