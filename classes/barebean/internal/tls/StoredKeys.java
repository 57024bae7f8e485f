package barebean.internal.tls;

import java.net.Socket;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.NoSuchAlgorithmException;
import java.security.Principal;
import java.security.PrivateKey;
import java.security.UnrecoverableKeyException;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;
import javax.net.ssl.X509KeyManager;

/** The keys that a key store had, with their chains. */
public final class StoredKeys implements X509KeyManager {
    private final List<String> aliases = new ArrayList<>();
    private final List<PrivateKey> keys = new ArrayList<>();
    private final List<X509Certificate[]> chains = new ArrayList<>();

    /** A null store has none. */
    public StoredKeys(KeyStore store, char[] password)
            throws KeyStoreException, NoSuchAlgorithmException, UnrecoverableKeyException {
        if (store == null) {
            return;
        }
        for (Enumeration<String> all = store.aliases(); all.hasMoreElements();) {
            String alias = all.nextElement();
            if (store.isKeyEntry(alias)) {
                Certificate[] stored = store.getCertificateChain(alias);
                X509Certificate[] chain = new X509Certificate[stored.length];
                System.arraycopy(stored, 0, chain, 0, chain.length);
                keys.add((PrivateKey) store.getKey(alias, password));
                aliases.add(alias);
                chains.add(chain);
            }
        }
    }

    private static boolean isFrom(X509Certificate[] chain, Principal[] issuers) {
        if (issuers == null || issuers.length == 0) {
            return true;
        }
        for (X509Certificate certificate : chain) {
            for (Principal issuer : issuers) {
                if (certificate.getIssuerX500Principal().equals(issuer)) {
                    return true;
                }
            }
        }
        return false;
    }

    public String[] getClientAliases(String keyType, Principal[] issuers) {
        List<String> found = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            if (keys.get(i).getAlgorithm().equals(keyType) && isFrom(chains.get(i), issuers)) {
                found.add(aliases.get(i));
            }
        }
        return found.isEmpty() ? null : found.toArray(new String[0]);
    }

    public String chooseClientAlias(String[] keyTypes, Principal[] issuers, Socket socket) {
        for (int i = 0; keyTypes != null && i < keyTypes.length; i++) {
            String[] found = getClientAliases(keyTypes[i], issuers);
            if (found != null) {
                return found[0];
            }
        }
        return null;
    }

    public String[] getServerAliases(String keyType, Principal[] issuers) {
        return getClientAliases(keyType, issuers);
    }

    public String chooseServerAlias(String keyType, Principal[] issuers, Socket socket) {
        return chooseClientAlias(new String[] {keyType}, issuers, socket);
    }

    public X509Certificate[] getCertificateChain(String alias) {
        return aliases.contains(alias) ? chains.get(aliases.indexOf(alias)).clone() : null;
    }

    public PrivateKey getPrivateKey(String alias) {
        return aliases.contains(alias) ? keys.get(aliases.indexOf(alias)) : null;
    }
}
