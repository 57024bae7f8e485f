package barebean.internal.tls;

import java.security.cert.CertificateException;
import java.security.cert.CertificateParsingException;

/** The limits of RFC 5280, section 4.2.1.10, on the names that an authority may certify. */
final class NameConstraints {
    private static final int DIRECTORY_NAME = Der.TAGGED_GROUP + 4;

    private NameConstraints() {}

    /** Limits on domains and addresses are enforced. One on another form refuses every name of that form. */
    static void check(ParsedCertificate authority, ParsedCertificate below) throws CertificateException {
        Der limits = authority.extension(ParsedCertificate.NAME_CONSTRAINTS, Der.SEQUENCE);
        if (limits == null) {
            return;
        }
        Der permitted = limits.optional(Der.TAGGED_GROUP);
        Der excluded = limits.optional(Der.TAGGED_GROUP + 1);
        Der.require(!limits.hasNext());
        boolean isAllowed = !hasForm(permitted, DIRECTORY_NAME) && !hasForm(excluded, DIRECTORY_NAME);
        for (Der names = below.alternativeNames(); isAllowed && names != null && names.hasNext();) {
            Der name = names.next();
            isAllowed = (!hasForm(permitted, name.tag) || has(permitted, name, false)) && !has(excluded, name, true);
        }
        if (!isAllowed) {
            throw new CertificateException(
                    "the name constraints of " + authority.owner() + " rule out the certificate of " + below.owner());
        }
    }

    /** A subtree's minimum and maximum are not in use. */
    private static Der nextBase(Der subtrees) throws CertificateParsingException {
        Der subtree = subtrees.next(Der.SEQUENCE);
        Der base = subtree.next();
        Der.require(!subtree.hasNext());
        return base;
    }

    private static boolean hasForm(Der list, int tag) throws CertificateParsingException {
        for (Der subtrees = list == null ? null : list.again(); subtrees != null && subtrees.hasNext();) {
            if (nextBase(subtrees).tag == tag) {
                return true;
            }
        }
        return false;
    }

    /** Whether a subtree has all that the name stands for or, if that is enough, may have some of it. */
    private static boolean has(Der list, Der name, boolean isSomeEnough) throws CertificateParsingException {
        for (Der subtrees = list == null ? null : list.again(); subtrees != null && subtrees.hasNext();) {
            Der base = nextBase(subtrees);
            if (base.tag == name.tag && (name.tag == HostNames.DNS_NAME ? hasDomain(base, name, isSomeEnough)
                    : name.tag == HostNames.IP_ADDRESS ? hasAddress(base, name) : isSomeEnough)) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasDomain(Der base, Der name, boolean isSomeEnough) {
        String domain = HostNames.lowerCase(base.text());
        String host = HostNames.lowerCase(name.text());
        return domain.isEmpty() || host.equals(domain) || host.endsWith(domain.startsWith(".") ? domain : "." + domain)
                || isSomeEnough && HostNames.covers(host, domain);
    }

    /** The base is an address and then a mask. */
    private static boolean hasAddress(Der base, Der name) {
        int size = name.length();
        boolean has = base.length() == 2 * size;
        for (int i = 0; has && i < size; i++) {
            has = ((base.at(i) ^ name.at(i)) & base.at(size + i)) == 0;
        }
        return has;
    }
}
