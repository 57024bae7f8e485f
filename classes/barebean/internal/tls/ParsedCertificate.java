package barebean.internal.tls;

import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.security.Principal;
import java.security.PublicKey;
import java.security.SignatureException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateNotYetValidException;
import java.security.cert.CertificateParsingException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.security.auth.x500.X500Principal;

/** A certificate of RFC 5280. It keeps its encoding, and little more than where the parts lie in that. */
@SuppressWarnings("serial")
final class ParsedCertificate extends X509Certificate {
    static final String KEY_USAGE = "2.5.29.15";
    static final String ALTERNATIVE_NAMES = "2.5.29.17";
    static final String BASIC_CONSTRAINTS = "2.5.29.19";
    static final String NAME_CONSTRAINTS = "2.5.29.30";
    /** Any policy will do, so this extension asks for nothing. Those that constrain policies are not understood. */
    static final String POLICIES = "2.5.29.32";
    static final String EXTENDED_KEY_USAGE = "2.5.29.37";

    private static final int MOST_EXTENSIONS = 64;

    final byte[] encoded;
    final Validity validity;
    final Der subject;
    private final int version;
    private final Der signed;
    private final Der serial;
    private final Der algorithm;
    private final String algorithmIdentifier;
    private final Der issuer;
    private final Der key;
    private final Der signature;
    private final List<Extension> extensions = new ArrayList<>();
    private final int basicConstraints;
    private final Der usage;

    private static final class Extension {
        String identifier;
        boolean isCritical;
        Der value;
    }

    /** Takes the array over. */
    ParsedCertificate(byte[] encoded) throws CertificateParsingException {
        this.encoded = encoded;
        Der whole = Der.of(encoded, Der.SEQUENCE);
        signed = whole.next(Der.SEQUENCE);
        Der number = signed.optional(Der.TAGGED_GROUP);
        version = number == null ? 1 : number.last(Der.INTEGER).count() + 1;
        serial = signed.next(Der.INTEGER);
        algorithm = signed.next(Der.SEQUENCE);
        algorithmIdentifier = algorithm.again().identifier();
        issuer = signed.next(Der.SEQUENCE);
        validity = new Validity(signed.next(Der.SEQUENCE));
        subject = signed.next(Der.SEQUENCE);
        key = signed.next(Der.SEQUENCE);
        signed.optional(Der.TAGGED + 1);
        signed.optional(Der.TAGGED + 2);
        if (version == 3 && signed.hasNext()) {
            readExtensions(signed.next(Der.TAGGED_GROUP + 3).last(Der.SEQUENCE));
        }
        Der.require(!signed.hasNext() && version >= 1 && version <= 3 && serial.length() > 0);
        Der.require(Arrays.equals(whole.next().encoded(), algorithm.encoded()));
        signature = whole.last(Der.BIT_STRING);
        Der.require(signature.length() > 0 && signature.at(0) == 0);
        Names.check(issuer);
        Names.check(subject);
        key();
        basicConstraints = readBasicConstraints();
        usage = extension(KEY_USAGE, Der.BIT_STRING);
        Der.require(usage == null || usage.length() > 0 && usage.at(0) < 8);
    }

    static ParsedCertificate of(X509Certificate certificate) throws CertificateException {
        return certificate instanceof ParsedCertificate own ? own : new ParsedCertificate(certificate.getEncoded());
    }

    private void readExtensions(Der list) throws CertificateParsingException {
        while (list.hasNext()) {
            Der parts = list.next(Der.SEQUENCE);
            Extension extension = new Extension();
            extension.identifier = parts.identifier();
            extension.isCritical = parts.flag();
            extension.value = parts.last(Der.OCTET_STRING);
            Der.require(find(extension.identifier) == null && extensions.size() < MOST_EXTENSIONS);
            extensions.add(extension);
        }
    }

    private int readBasicConstraints() throws CertificateParsingException {
        Der parts = extension(BASIC_CONSTRAINTS, Der.SEQUENCE);
        if (parts == null || !parts.flag()) {
            return -1;
        }
        return parts.hasNext() ? parts.last(Der.INTEGER).count() : Integer.MAX_VALUE;
    }

    private Extension find(String identifier) {
        for (int i = 0; i < extensions.size(); i++) {
            if (extensions.get(i).identifier.equals(identifier)) {
                return extensions.get(i);
            }
        }
        return null;
    }

    /** Its value, or null. */
    Der extension(String identifier, int tag) throws CertificateParsingException {
        Extension extension = find(identifier);
        return extension == null ? null : extension.value.again().last(tag);
    }

    Der alternativeNames() throws CertificateParsingException {
        return extension(ALTERNATIVE_NAMES, Der.SEQUENCE);
    }

    /** The identifier of a critical extension that is not understood, or null. */
    String unknownExtension() {
        for (int i = 0; i < extensions.size(); i++) {
            String each = extensions.get(i).identifier;
            if (extensions.get(i).isCritical && !each.equals(KEY_USAGE) && !each.equals(ALTERNATIVE_NAMES)
                    && !each.equals(BASIC_CONSTRAINTS) && !each.equals(NAME_CONSTRAINTS) && !each.equals(POLICIES)
                    && !each.equals(EXTENDED_KEY_USAGE)) {
                return each;
            }
        }
        return null;
    }

    /** Whether the key usage has this bit, or does not limit the key. */
    boolean allows(int bit) {
        return usage == null || 1 + bit / 8 < usage.length() && (usage.at(1 + bit / 8) & 0x80 >> bit % 8) != 0;
    }

    CertifiedKey key() throws CertificateParsingException {
        return CertifiedKey.read(key.encoded());
    }

    /** The subject, for messages. */
    String owner() {
        return "\"" + Names.describe(subject.encoded()) + "\"";
    }

    String signer() {
        return "\"" + Names.describe(issuer.encoded()) + "\"";
    }

    boolean hasIssuer(Der name) {
        return issuer.length() == name.length() && Names.same(issuer.encoded(), name.encoded());
    }

    /** Null if it is weak or unknown. */
    Scheme scheme() throws CertificateParsingException {
        return Scheme.of(algorithm.again());
    }

    boolean isSignedBy(CertifiedKey signer) throws CertificateException {
        Scheme scheme = scheme();
        if (scheme == null) {
            throw new CertificateException("the certificate of " + owner() + " is signed with " + getSigAlgName()
                    + ", which is weak or unsupported");
        }
        try {
            return scheme.suits(signer) && Engine.verify(signer, scheme, signed.encoded(), getSignature());
        } catch (InternalError e) {
            throw new CertificateException(DefaultFactory.NO_ENGINE, e);
        }
    }

    public void verify(PublicKey signer)
            throws CertificateException, NoSuchAlgorithmException, InvalidKeyException, SignatureException {
        if (scheme() == null) {
            throw new NoSuchAlgorithmException(getSigAlgName() + " Signature not available");
        }
        CertifiedKey parsed = CertifiedKey.read(signer.getEncoded());
        if (!scheme().suits(parsed)) {
            throw new InvalidKeyException("the key does not suit " + getSigAlgName());
        }
        if (!isSignedBy(parsed)) {
            throw new SignatureException("Signature does not match.");
        }
    }

    public void checkValidity() throws CertificateExpiredException, CertificateNotYetValidException {
        validity.check(System.currentTimeMillis(), this);
    }

    public void checkValidity(Date date) throws CertificateExpiredException, CertificateNotYetValidException {
        validity.check(date.getTime(), this);
    }

    public byte[] getEncoded() {
        return encoded.clone();
    }

    public PublicKey getPublicKey() {
        try {
            return key();
        } catch (CertificateParsingException e) {
            throw new IllegalStateException("the constructor has read the key", e);
        }
    }

    public int getVersion() {
        return version;
    }

    public BigInteger getSerialNumber() {
        return new BigInteger(serial.contents());
    }

    public Principal getIssuerDN() {
        return new DescribedName(issuer.encoded());
    }

    public Principal getSubjectDN() {
        return new DescribedName(subject.encoded());
    }

    public X500Principal getIssuerX500Principal() {
        return new X500Principal(issuer.encoded());
    }

    public X500Principal getSubjectX500Principal() {
        return new X500Principal(subject.encoded());
    }

    public Date getNotBefore() {
        return new Date(validity.from);
    }

    public Date getNotAfter() {
        return new Date(validity.until);
    }

    public byte[] getTBSCertificate() {
        return signed.encoded();
    }

    public byte[] getSignature() {
        return Arrays.copyOfRange(encoded, signature.start + 1, signature.end);
    }

    public String getSigAlgName() {
        return Scheme.name(algorithmIdentifier);
    }

    public String getSigAlgOID() {
        return algorithmIdentifier;
    }

    public boolean[] getKeyUsage() {
        if (usage == null) {
            return null;
        }
        boolean[] bits = new boolean[Math.max(9, 8 * (usage.length() - 1) - usage.at(0))];
        for (int i = 0; i < bits.length; i++) {
            bits[i] = allows(i);
        }
        return bits;
    }

    public List<String> getExtendedKeyUsage() throws CertificateParsingException {
        Der list = extension(EXTENDED_KEY_USAGE, Der.SEQUENCE);
        List<String> purposes = new ArrayList<>();
        while (list != null && list.hasNext()) {
            purposes.add(list.identifier());
        }
        return list == null ? null : Collections.unmodifiableList(purposes);
    }

    public int getBasicConstraints() {
        return basicConstraints;
    }

    public Collection<List<?>> getSubjectAlternativeNames() throws CertificateParsingException {
        Der list = alternativeNames();
        List<List<?>> names = new ArrayList<>();
        while (list != null && list.hasNext()) {
            Der name = list.next();
            names.add(List.of(name.tag & 0x1f, HostNames.value(name)));
        }
        return list == null ? null : Collections.unmodifiableCollection(names);
    }

    public boolean hasUnsupportedCriticalExtension() {
        return unknownExtension() != null;
    }

    public Set<String> getCriticalExtensionOIDs() {
        return identifiers(true);
    }

    public Set<String> getNonCriticalExtensionOIDs() {
        return identifiers(false);
    }

    private Set<String> identifiers(boolean areCritical) {
        Set<String> identifiers = new TreeSet<>();
        for (Extension each : extensions) {
            if (each.isCritical == areCritical) {
                identifiers.add(each.identifier);
            }
        }
        return extensions.isEmpty() ? null : identifiers;
    }

    public byte[] getExtensionValue(String identifier) {
        Extension extension = find(identifier);
        return extension == null ? null : extension.value.encoded();
    }

    public String toString() {
        return "X.509 certificate of " + owner() + ", issued by " + signer();
    }
}
