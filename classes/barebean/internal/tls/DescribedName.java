package barebean.internal.tls;

import java.security.Principal;

/** What getSubjectDN gives, whose name has spaces after its commas. */
final class DescribedName implements Principal {
    private final byte[] encoded;

    DescribedName(byte[] encoded) {
        this.encoded = encoded;
    }

    public String getName() {
        return Names.describe(encoded);
    }

    public String toString() {
        return getName();
    }

    public boolean equals(Object other) {
        return other instanceof DescribedName that && Names.same(encoded, that.encoded);
    }

    public int hashCode() {
        return Names.hash(encoded);
    }
}
