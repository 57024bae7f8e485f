package barebean.internal.tls;

import barebean.internal.Gregorian;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateNotYetValidException;
import java.security.cert.CertificateParsingException;

/** The first and the last second of a certificate. */
final class Validity {
    private static final int UTC_TIME = 0x17;
    private static final int GENERALIZED_TIME = 0x18;

    /** In milliseconds since 1970. */
    final long from;
    final long until;
    /** As YYYYMMDDHHMMSSZ. */
    private final String first;
    private final String last;

    Validity(Der times) throws CertificateParsingException {
        first = digits(times.next());
        last = digits(times.next());
        Der.require(!times.hasNext());
        from = millis(first);
        until = millis(last);
    }

    private static String digits(Der time) throws CertificateParsingException {
        Der.require(time.length() == (time.tag == UTC_TIME ? 13 : time.tag == GENERALIZED_TIME ? 15 : -1));
        Der.require(time.at(time.length() - 1) == 'Z');
        return (time.tag == GENERALIZED_TIME ? "" : time.at(0) < '5' ? "20" : "19").concat(time.text());
    }

    private static int field(String text, int at, int least, int most) throws CertificateParsingException {
        int tens = text.charAt(at) - '0';
        int units = text.charAt(at + 1) - '0';
        int value = 10 * tens + units;
        Der.require(units >= 0 && units <= 9 && value >= least && value <= most);
        return value;
    }

    private static long millis(String text) throws CertificateParsingException {
        int year = 100 * field(text, 0, 0, 99) + field(text, 2, 0, 99);
        int month = field(text, 4, 1, 12);
        long day = Gregorian.epochDay(year, month, field(text, 6, 1, 31));
        Der.require(day < Gregorian.epochDay(year + month / 12, month % 12 + 1, 1));
        int second = (field(text, 8, 0, 23) * 60 + field(text, 10, 0, 59)) * 60 + field(text, 12, 0, 59);
        return (day * Gregorian.SECONDS_PER_DAY + second) * 1000;
    }

    private static String show(String text) {
        return text.substring(0, 4) + "-" + text.substring(4, 6) + "-" + text.substring(6, 8) + " "
                + text.substring(8, 10) + ":" + text.substring(10, 12) + " UTC";
    }

    void check(long now, ParsedCertificate of) throws CertificateExpiredException, CertificateNotYetValidException {
        if (now < from) {
            throw new CertificateNotYetValidException(
                    "the certificate of " + of.owner() + " is not valid until " + show(first));
        }
        if (now > until) {
            throw new CertificateExpiredException("the certificate of " + of.owner() + " expired at " + show(last));
        }
    }
}
