package javax.net.ssl;

import barebean.internal.tls.StoredKeys;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.NoSuchAlgorithmException;
import java.security.UnrecoverableKeyException;

public class KeyManagerFactory {
    private final String algorithm;
    private KeyManager manager;

    private KeyManagerFactory(String algorithm) {
        this.algorithm = algorithm;
    }

    public static final String getDefaultAlgorithm() {
        return "SunX509";
    }

    public static final KeyManagerFactory getInstance(String algorithm) throws NoSuchAlgorithmException {
        for (String known : new String[] {"SunX509", "NewSunX509", "PKIX"}) {
            if (algorithm.equalsIgnoreCase(known)) {
                return new KeyManagerFactory(algorithm);
            }
        }
        throw new NoSuchAlgorithmException(algorithm + " KeyManagerFactory not available");
    }

    public final String getAlgorithm() {
        return algorithm;
    }

    public final void init(KeyStore store, char[] password)
            throws KeyStoreException, NoSuchAlgorithmException, UnrecoverableKeyException {
        manager = new StoredKeys(store, password);
    }

    public final KeyManager[] getKeyManagers() {
        if (manager == null) {
            throw new IllegalStateException("KeyManagerFactoryImpl is not initialized");
        }
        return new KeyManager[] {manager};
    }
}
