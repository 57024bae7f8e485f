package java.security.cert;

import java.util.Set;

public interface X509Extension {
    boolean hasUnsupportedCriticalExtension();
    Set<String> getCriticalExtensionOIDs();
    Set<String> getNonCriticalExtensionOIDs();
    byte[] getExtensionValue(String oid);
}
