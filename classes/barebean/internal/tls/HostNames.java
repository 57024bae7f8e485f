package barebean.internal.tls;

import java.security.cert.CertificateException;
import java.security.cert.CertificateParsingException;
import java.security.cert.X509Certificate;

/** Whether a certificate is for a host, by RFC 9525: only its subjectAltName counts, and never its common name. */
public final class HostNames {
    static final int DNS_NAME = Der.TAGGED + 2;
    static final int IP_ADDRESS = Der.TAGGED + 7;

    private HostNames() {}

    static int lowerCase(int letter) {
        return letter >= 'A' && letter <= 'Z' ? letter + 'a' - 'A' : letter;
    }

    /** Of ASCII letters only, since Unicode's rules would make other names equal too. */
    public static String lowerCase(String name) {
        char[] letters = name.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = (char) lowerCase(letters[i]);
        }
        return new String(letters);
    }

    static String withoutRoot(String host) {
        return host.endsWith(".") ? host.substring(0, host.length() - 1) : host;
    }

    /** Whether it is labels of ASCII letters, digits, hyphens and underscores, with dots between them. */
    public static boolean isDomain(String name) {
        int label = 0;
        for (int i = 0; i < name.length(); i++) {
            int each = lowerCase(name.charAt(i));
            if (each == '.' && label > 0) {
                label = 0;
            } else if (each >= 'a' && each <= 'z' || each >= '0' && each <= '9' || each == '-' || each == '_') {
                label++;
            } else {
                return false;
            }
        }
        return label > 0 && name.length() <= 253;
    }

    /** Whether it has only digits and dots, and so is an address in some notation. */
    static boolean isNumeric(String host) {
        for (int i = 0; i < host.length(); i++) {
            if (host.charAt(i) != '.' && (host.charAt(i) < '0' || host.charAt(i) > '9')) {
                return false;
            }
        }
        return true;
    }

    static String dotted(Der address) {
        return address.at(0) + "." + address.at(1) + "." + address.at(2) + "." + address.at(3);
    }

    /** Both are in lower case. A wildcard stands for one whole label, which two or more must follow. */
    static boolean covers(String pattern, String host) {
        int dot = host.indexOf('.');
        return pattern.equals(host) || pattern.startsWith("*.") && pattern.indexOf('.', 2) > 0 && dot > 0
                && pattern.substring(1).equals(host.substring(dot));
    }

    private static boolean matches(String host, Der name) {
        if (isNumeric(host)) {
            return name.tag == IP_ADDRESS && name.length() == 4 && dotted(name).equals(host);
        }
        return name.tag == DNS_NAME && isDomain(host) && covers(lowerCase(name.text()), host);
    }

    static boolean matches(String host, X509Certificate certificate) {
        try {
            check(host, ParsedCertificate.of(certificate));
            return true;
        } catch (CertificateException e) {
            return false;
        }
    }

    static void check(String host, ParsedCertificate certificate) throws CertificateException {
        String wanted = lowerCase(withoutRoot(host));
        Der names = certificate.alternativeNames();
        if (names == null) {
            throw new CertificateException("the certificate of " + certificate.owner()
                    + " has no subjectAltName; issue one that names " + host + " there");
        }
        while (names.hasNext()) {
            if (matches(wanted, names.next())) {
                return;
            }
        }
        throw new CertificateException("the certificate of " + certificate.owner() + " is not for " + host);
    }

    /** As X509Certificate.getSubjectAlternativeNames has it. */
    static Object value(Der name) throws CertificateParsingException {
        switch (name.tag) {
            case Der.TAGGED + 1, DNS_NAME, Der.TAGGED + 6:
                return name.text();
            case Der.TAGGED_GROUP + 4:
                return Names.format(name.contents(), true);
            case IP_ADDRESS:
                Der.require(name.length() == 4 || name.length() == 16);
                StringBuilder groups = new StringBuilder();
                for (int i = 0; i < name.length(); i += 2) {
                    groups.append(i == 0 ? "" : ":").append(Integer.toHexString(name.at(i) << 8 | name.at(i + 1)));
                }
                return name.length() == 4 ? dotted(name) : groups.toString();
            default:
                return name.encoded();
        }
    }
}
