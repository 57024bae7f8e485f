package barebean.internal.tls;

import java.security.cert.CertificateParsingException;

/** Distinguished names, in DER: a sequence of sets of pairs, each a type and a value. */
public final class Names {
    private static final int UTF8_STRING = 0x0c;
    private static final int BMP_STRING = 0x1e;

    /** Each type is followed by its keyword. RFC 2253 has keywords only for the first nine. */
    private static final String[] KEYWORDS = {
        "2.5.4.3", "CN", "2.5.4.6", "C", "2.5.4.7", "L", "2.5.4.8", "ST", "2.5.4.9", "STREET", "2.5.4.10", "O",
        "2.5.4.11", "OU", "0.9.2342.19200300.100.1.25", "DC", "0.9.2342.19200300.100.1.1", "UID",
        "1.2.840.113549.1.9.1", "EMAILADDRESS", "2.5.4.5", "SERIALNUMBER", "2.5.4.4", "SURNAME", "2.5.4.12", "T",
        "2.5.4.42", "GIVENNAME", "2.5.4.43", "INITIALS", "2.5.4.44", "GENERATION", "2.5.4.46", "DNQ"};
    private static final int STANDARD_KEYWORDS = 9;

    private Names() {}

    static void check(Der name) throws CertificateParsingException {
        for (Der sets = name.again(); sets.hasNext();) {
            Der set = sets.next(Der.SET);
            do {
                Der pair = set.next(Der.SEQUENCE);
                pair.identifier();
                pair.next();
                Der.require(!pair.hasNext());
            } while (set.hasNext());
        }
    }

    /** UTF8String, PrintableString, TeletexString or IA5String. */
    private static boolean isText(int tag) {
        return tag == UTF8_STRING || tag == 0x13 || tag == 0x14 || tag == 0x16;
    }

    /** Names are the same whatever their kinds of string, and the case of their ASCII letters. */
    public static boolean same(byte[] first, byte[] second) {
        return first.length == second.length && fold(first).equals(fold(second));
    }

    /** Whether the name's first sets are those of the prefix. */
    static boolean startsWith(Der name, Der prefix) throws CertificateParsingException {
        check(name);
        check(prefix);
        return fold(name.encoded()).startsWith(fold(prefix.encoded()));
    }

    public static int hash(byte[] name) {
        return fold(name).hashCode();
    }

    private static String fold(byte[] name) {
        try {
            Der sets = Der.of(name.clone(), Der.SEQUENCE);
            while (sets.hasNext()) {
                for (Der set = sets.next(); set.hasNext();) {
                    Der pair = set.next();
                    pair.next();
                    foldValue(pair.next());
                }
            }
            return sets.text();
        } catch (CertificateParsingException e) {
            // Only the subject of an authority that has not been parsed yet can be malformed, and it equals no issuer.
            return "";
        }
    }

    private static void foldValue(Der value) {
        if (isText(value.tag)) {
            value.bytes[value.head] = UTF8_STRING;
            for (int i = value.start; i < value.end; i++) {
                value.bytes[i] = (byte) HostNames.lowerCase(value.bytes[i]);
            }
        }
    }

    /** As X500Principal.toString has it. */
    public static String describe(byte[] name) {
        try {
            return format(name, false);
        } catch (CertificateParsingException e) {
            return "a malformed name";
        }
    }

    /** By RFC 2253 if it is to be strict, and otherwise in the manner of RFC 1779. The last set comes first. */
    public static String format(byte[] name, boolean isStrict) throws CertificateParsingException {
        Der sets = Der.of(name, Der.SEQUENCE);
        check(sets);
        String text = "";
        while (sets.hasNext()) {
            StringBuilder part = new StringBuilder();
            for (Der set = sets.next(); set.hasNext();) {
                appendPair(part, set.next(), isStrict);
                part.append(!set.hasNext() ? "" : isStrict ? "+" : " + ");
            }
            text = part.append(text.isEmpty() ? "" : isStrict ? "," : ", ").append(text).toString();
        }
        return text;
    }

    private static void appendPair(StringBuilder out, Der pair, boolean isStrict) throws CertificateParsingException {
        String type = pair.identifier();
        Der value = pair.next();
        String keyword = null;
        for (int i = 0; i < (isStrict ? 2 * STANDARD_KEYWORDS : KEYWORDS.length); i += 2) {
            keyword = KEYWORDS[i].equals(type) ? KEYWORDS[i + 1] : keyword;
        }
        out.append(keyword != null ? keyword : isStrict ? type : "OID.".concat(type)).append('=');
        if (keyword == null && isStrict || !isText(value.tag) && value.tag != BMP_STRING) {
            out.append('#');
            for (int i = value.head; i < value.end; i++) {
                out.append(Integer.toHexString(0x100 | value.bytes[i] & 0xff).substring(1));
            }
        } else {
            appendText(out, decode(value), isStrict);
        }
    }

    private static String decode(Der value) {
        if (value.tag != BMP_STRING) {
            return value.tag == UTF8_STRING ? new String(value.contents()) : value.text();
        }
        char[] text = new char[value.length() / 2];
        for (int i = 0; i < text.length; i++) {
            text[i] = (char) (value.at(2 * i) << 8 | value.at(2 * i + 1));
        }
        return new String(text);
    }

    private static void appendText(StringBuilder out, String text, boolean isStrict) {
        int from = out.length();
        boolean needsQuotes = false;
        for (int i = 0; i < text.length(); i++) {
            char each = text.charAt(i);
            boolean isSpecial = ",=+<>#;\"\\".indexOf(each) >= 0 || each == ' ' && (i == 0 || i == text.length() - 1);
            needsQuotes |= isSpecial || each == '\n' || each == ' ' && text.charAt(i - 1) == ' ';
            if (isStrict ? isSpecial : each == '"' || each == '\\') {
                out.append('\\');
            }
            if (isStrict && each == 0) {
                out.append("\\00");
            } else {
                out.append(each);
            }
        }
        if (needsQuotes && !isStrict) {
            String plain = out.substring(from);
            out.setLength(from);
            out.append('"').append(plain).append('"');
        }
    }
}
