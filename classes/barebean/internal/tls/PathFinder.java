package barebean.internal.tls;

import java.security.cert.CertificateException;
import java.util.Arrays;
import java.util.List;

/**
 * Searches for a valid path from a peer's certificate to an authority, through the peer's other certificates in any
 * order. Signatures and name constraints are slow, so they are checked last, from the authority down: no key or
 * constraint is used before it is trusted.
 */
final class PathFinder {
    static final String SERVER = "1.3.6.1.5.5.7.3.1";
    static final String CLIENT = "1.3.6.1.5.5.7.3.2";
    static final int LONGEST_CHAIN = 10;

    private static final String ANY_PURPOSE = "2.5.29.37.0";
    private static final int DIGITAL_SIGNATURE = 0;
    private static final int CERTIFICATE_SIGNING = 5;
    /** Certificates that all name each other would make millions of paths. */
    private static final int MOST_STEPS = 32;

    private final ParsedCertificate[] chain;
    private final List<ParsedCertificate> authorities;
    private final String purpose;
    private final long now = System.currentTimeMillis();
    /** From the peer's own certificate up. */
    private final ParsedCertificate[] path = new ParsedCertificate[LONGEST_CHAIN + 1];
    private int steps;
    /** The first reason why a step failed, and the last certificate that no step led on from. */
    private CertificateException failure;
    private ParsedCertificate deadEnd;

    PathFinder(ParsedCertificate[] chain, List<ParsedCertificate> authorities, String purpose) {
        this.chain = chain;
        this.authorities = authorities;
        this.purpose = purpose;
    }

    void check() throws CertificateException {
        if (chain.length > LONGEST_CHAIN) {
            throw new CertificateException("the chain has more than " + LONGEST_CHAIN + " certificates");
        }
        ParsedCertificate own = path[0] = chain[0];
        checkAlone(own, DIGITAL_SIGNATURE);
        for (int i = 0; i < authorities.size(); i++) {
            if (Arrays.equals(authorities.get(i).encoded, own.encoded)) {
                return;
            }
        }
        if (!leadsOn(0)) {
            throw failure != null ? failure : new CertificateException("the certificate of " + deadEnd.owner()
                    + " is from " + deadEnd.signer() + ", which is not a trusted authority; --ca FILE adds one");
        }
    }

    /** Whether a valid path starts with path[0] to path[depth]. */
    private boolean leadsOn(int depth) {
        deadEnd = path[depth];
        for (int i = 0; i < authorities.size(); i++) {
            if (tryIssuer(depth + 1, authorities.get(i), true)) {
                return true;
            }
        }
        for (int i = 1; i < chain.length; i++) {
            if (!isOnPath(chain[i], depth) && tryIssuer(depth + 1, chain[i], false)) {
                return true;
            }
        }
        return false;
    }

    private boolean isOnPath(ParsedCertificate certificate, int depth) {
        for (int i = 0; i <= depth; i++) {
            if (Arrays.equals(path[i].encoded, certificate.encoded)) {
                return true;
            }
        }
        return false;
    }

    private boolean tryIssuer(int depth, ParsedCertificate issuer, boolean isTrusted) {
        if (steps >= MOST_STEPS || !path[depth - 1].hasIssuer(issuer.subject)) {
            return false;
        }
        steps++;
        path[depth] = issuer;
        try {
            checkIssuer(depth, isTrusted);
            if (!isTrusted) {
                return leadsOn(depth);
            }
            for (int i = depth; i > 0; i--, steps++) {
                if (!path[i - 1].isSignedBy(path[i].key())) {
                    throw new CertificateException("the signature on the certificate of " + path[i - 1].owner()
                            + " is not that of " + path[i].owner());
                }
            }
            for (int i = depth; i > 0; i--) {
                checkNamesBelow(i);
            }
            return true;
        } catch (CertificateException e) {
            failure = failure != null ? failure : e;
            return false;
        }
    }

    private void checkIssuer(int depth, boolean isTrusted) throws CertificateException {
        ParsedCertificate issuer = path[depth];
        // Version 1 has no extensions, so a root of that age cannot say what it is.
        boolean isOldRoot = isTrusted && issuer.getVersion() == 1 && issuer.hasIssuer(issuer.subject);
        int room = isOldRoot ? Integer.MAX_VALUE : issuer.getBasicConstraints();
        if (room < 0) {
            throw new CertificateException(issuer.owner() + " is no authority, but has issued a certificate");
        }
        checkAlone(issuer, CERTIFICATE_SIGNING);
        for (int i = 1; i < depth; i++) {
            if (!isRenewal(i) && --room < 0) {
                throw new CertificateException("the path is longer than " + issuer.owner() + " allows");
            }
        }
    }

    /** A certificate by which an authority renews its own key is subject to no limits on length or names. */
    private boolean isRenewal(int depth) {
        return depth > 0 && path[depth].hasIssuer(path[depth].subject);
    }

    private void checkNamesBelow(int depth) throws CertificateException {
        for (int i = 0; i < depth; i++) {
            if (!isRenewal(i)) {
                NameConstraints.check(path[depth], path[i]);
            }
        }
    }

    private void checkAlone(ParsedCertificate certificate, int usage) throws CertificateException {
        certificate.validity.check(now, certificate);
        certificate.key().requireStrong(certificate);
        String unknown = certificate.unknownExtension();
        if (unknown != null) {
            throw new CertificateException(
                    "the certificate of " + certificate.owner() + " has the unknown critical extension " + unknown);
        }
        Der purposes = certificate.extension(ParsedCertificate.EXTENDED_KEY_USAGE, Der.SEQUENCE);
        boolean hasPurpose = purposes == null;
        while (!hasPurpose && purposes.hasNext()) {
            String each = purposes.identifier();
            hasPurpose = each.equals(purpose) || each.equals(ANY_PURPOSE);
        }
        if (!hasPurpose || !certificate.allows(usage)) {
            throw new CertificateException("the " + (hasPurpose ? "" : "extended ") + "key usage of "
                    + certificate.owner() + " does not allow this use");
        }
    }
}
