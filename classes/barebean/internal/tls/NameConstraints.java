package barebean.internal.tls;

import java.security.cert.CertificateException;
import java.security.cert.CertificateParsingException;

/** The limits of RFC 5280, section 4.2.1.10, on the names that an authority may certify. */
final class NameConstraints {
    private static final int DIRECTORY_NAME = Der.TAGGED_GROUP + 4;
    /** Names times subtrees. Two large certificates could otherwise keep the board busy for many minutes. */
    private static final int MOST_COMPARISONS = 20_000;

    private NameConstraints() {}

    /**
     * Limits on domains and addresses are enforced, and so are permitted directory names. An excluded one refuses every
     * certificate, since a name has many spellings. A limit on another form refuses every name of that form.
     */
    static void check(ParsedCertificate authority, ParsedCertificate below) throws CertificateException {
        Der limits = authority.extension(ParsedCertificate.NAME_CONSTRAINTS, Der.SEQUENCE);
        if (limits == null) {
            return;
        }
        Der permitted = limits.optional(Der.TAGGED_GROUP);
        Der excluded = limits.optional(Der.TAGGED_GROUP + 1);
        Der.require(!limits.hasNext());
        Der names = below.alternativeNames();
        if (count(names) * (count(permitted) + count(excluded)) > MOST_COMPARISONS) {
            throw new CertificateException("the certificate of " + below.owner()
                    + " has too many names to check against the constraints of " + authority.owner());
        }
        boolean isAllowed = !hasForm(excluded, DIRECTORY_NAME)
                && (below.subject.length() == 0 || permitsDirectory(permitted, below.subject));
        while (isAllowed && names != null && names.hasNext()) {
            Der name = names.next();
            isAllowed = name.tag == DIRECTORY_NAME ? permitsDirectory(permitted, name.last(Der.SEQUENCE))
                    : (!hasForm(permitted, name.tag) || has(permitted, name, false)) && !has(excluded, name, true);
        }
        if (!isAllowed) {
            throw new CertificateException(
                    "the name constraints of " + authority.owner() + " rule out the certificate of " + below.owner());
        }
    }

    private static int count(Der list) throws CertificateParsingException {
        int count = 0;
        for (Der items = list == null ? null : list.again(); items != null && items.hasNext(); items.next()) {
            count++;
        }
        return count;
    }

    private static boolean permitsDirectory(Der list, Der name) throws CertificateParsingException {
        for (Der subtrees = list == null ? null : list.again(); subtrees != null && subtrees.hasNext();) {
            Der base = nextBase(subtrees);
            if (base.tag == DIRECTORY_NAME && Names.startsWith(name, base.last(Der.SEQUENCE))) {
                return true;
            }
        }
        return !hasForm(list, DIRECTORY_NAME);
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
