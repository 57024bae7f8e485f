package java.security;

import java.io.IOException;
import java.io.InputStream;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;

/** Holds certificates and keys in memory, for TLS. It reads and writes no files. */
public class KeyStore {
    /** A trusted certificate has no key. */
    private static final class Item {
        String alias;
        Key key;
        char[] password;
        Certificate[] chain;
    }

    private final String type;
    /** Null until it is loaded. */
    private List<Item> items;

    private KeyStore(String type) {
        this.type = type;
    }

    public static final String getDefaultType() {
        return "pkcs12";
    }

    public static KeyStore getInstance(String type) throws KeyStoreException {
        if (!type.equalsIgnoreCase("pkcs12") && !type.equalsIgnoreCase("jks")) {
            throw new KeyStoreException(type + " not found");
        }
        return new KeyStore(type);
    }

    public final String getType() {
        return type;
    }

    public final void load(InputStream stream, char[] password)
            throws IOException, NoSuchAlgorithmException, CertificateException {
        if (stream != null) {
            throw new IOException("key store files cannot be read; call load(null, null), and add certificates from "
                    + "a CertificateFactory");
        }
        items = new ArrayList<>();
    }

    private List<Item> items() throws KeyStoreException {
        if (items == null) {
            throw new KeyStoreException("Uninitialized keystore");
        }
        return items;
    }

    private Item find(String alias) throws KeyStoreException {
        for (int i = 0; i < items().size(); i++) {
            if (alias.equalsIgnoreCase(items.get(i).alias)) {
                return items.get(i);
            }
        }
        return null;
    }

    private void put(String alias, Key key, char[] password, Certificate[] chain) throws KeyStoreException {
        Item item = find(alias);
        if (item == null) {
            char[] lower = alias.toCharArray();
            for (int i = 0; i < lower.length; i++) {
                lower[i] = Character.toLowerCase(lower[i]);
            }
            item = new Item();
            item.alias = new String(lower);
            items.add(item);
        }
        item.key = key;
        item.password = password;
        item.chain = chain;
    }

    public final void setCertificateEntry(String alias, Certificate certificate) throws KeyStoreException {
        if (isKeyEntry(alias)) {
            throw new KeyStoreException("Cannot overwrite own certificate");
        }
        put(alias, null, null, new Certificate[] {certificate});
    }

    public final void setKeyEntry(String alias, Key key, char[] password, Certificate[] chain)
            throws KeyStoreException {
        if (!(key instanceof PrivateKey)) {
            throw new KeyStoreException("Unsupported Key type");
        }
        if (chain == null || chain.length == 0) {
            throw new IllegalArgumentException("Private key must be accompanied by certificate chain");
        }
        put(alias, key, password == null ? new char[0] : password.clone(), chain.clone());
    }

    public final void deleteEntry(String alias) throws KeyStoreException {
        items().remove(find(alias));
    }

    public final Certificate getCertificate(String alias) throws KeyStoreException {
        Item item = find(alias);
        return item == null ? null : item.chain[0];
    }

    public final Certificate[] getCertificateChain(String alias) throws KeyStoreException {
        return isKeyEntry(alias) ? find(alias).chain.clone() : null;
    }

    public final Key getKey(String alias, char[] password)
            throws KeyStoreException, NoSuchAlgorithmException, UnrecoverableKeyException {
        if (!isKeyEntry(alias)) {
            return null;
        }
        if (!Arrays.equals(find(alias).password, password == null ? new char[0] : password)) {
            throw new UnrecoverableKeyException("Cannot recover key");
        }
        return find(alias).key;
    }

    public final String getCertificateAlias(Certificate certificate) throws KeyStoreException {
        for (Item item : items()) {
            if (certificate.equals(item.chain[0])) {
                return item.alias;
            }
        }
        return null;
    }

    public final Enumeration<String> aliases() throws KeyStoreException {
        List<String> aliases = new ArrayList<>();
        for (int i = 0; i < items().size(); i++) {
            aliases.add(items.get(i).alias);
        }
        return Collections.enumeration(aliases);
    }

    public final boolean containsAlias(String alias) throws KeyStoreException {
        return find(alias) != null;
    }

    public final boolean isKeyEntry(String alias) throws KeyStoreException {
        Item item = find(alias);
        return item != null && item.key != null;
    }

    public final boolean isCertificateEntry(String alias) throws KeyStoreException {
        return containsAlias(alias) && !isKeyEntry(alias);
    }

    public final int size() throws KeyStoreException {
        return items().size();
    }
}
