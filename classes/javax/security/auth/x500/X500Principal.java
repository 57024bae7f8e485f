package javax.security.auth.x500;

import barebean.internal.tls.Names;
import java.io.Serializable;
import java.security.Principal;
import java.security.cert.CertificateException;

/** A name from a certificate. None can be made from text. */
@SuppressWarnings("serial")
public final class X500Principal implements Principal, Serializable {
    public static final String RFC2253 = "RFC2253";

    private final byte[] encoded;
    private final String name;

    public X500Principal(byte[] encoded) {
        this.encoded = encoded.clone();
        try {
            name = Names.format(this.encoded, true);
        } catch (CertificateException e) {
            throw new IllegalArgumentException("improperly specified input name", e);
        }
    }

    public byte[] getEncoded() {
        return encoded.clone();
    }

    public String getName() {
        return name;
    }

    public String getName(String format) {
        if (!RFC2253.equalsIgnoreCase(format)) {
            throw new IllegalArgumentException("the only format is RFC2253");
        }
        return name;
    }

    public String toString() {
        return Names.describe(encoded);
    }

    public boolean equals(Object other) {
        return other instanceof X500Principal that && Names.same(encoded, that.encoded);
    }

    public int hashCode() {
        return Names.hash(encoded);
    }
}
