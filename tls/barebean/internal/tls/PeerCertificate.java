package barebean.internal.tls;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.tls.AlertDescription;
import org.bouncycastle.tls.DigitallySigned;
import org.bouncycastle.tls.SignatureAlgorithm;
import org.bouncycastle.tls.SignatureScheme;
import org.bouncycastle.tls.TlsFatalAlert;
import org.bouncycastle.tls.crypto.Tls13Verifier;
import org.bouncycastle.tls.crypto.TlsCertificate;
import org.bouncycastle.tls.crypto.TlsEncryptor;
import org.bouncycastle.tls.crypto.TlsStreamVerifier;
import org.bouncycastle.tls.crypto.TlsVerifier;

/** A certificate as the handshake sees it. Bouncy Castle's own would bring every kind of key and every curve. */
final class PeerCertificate implements TlsCertificate, TlsVerifier {
    final ParsedCertificate parsed;
    /** Whether the peer has shown that it has the private key. */
    boolean hasSigned;

    PeerCertificate(ParsedCertificate parsed) {
        this.parsed = parsed;
    }

    /** Collects what was signed. */
    private final class Check implements Tls13Verifier, TlsStreamVerifier {
        private final ByteArrayOutputStream message = new ByteArrayOutputStream();
        private final Scheme scheme;
        private final byte[] given;

        /** TLS 1.2 gives the signature first, and TLS 1.3 last. */
        Check(int code, byte[] given) throws IOException {
            this.given = given;
            scheme = TlsSchemes.find(code, key(), given == null);
            if (scheme == null) {
                throw new TlsFatalAlert(AlertDescription.illegal_parameter);
            }
        }

        @Override
        public OutputStream getOutputStream() {
            return message;
        }

        @Override
        public boolean verifySignature(byte[] signature) {
            hasSigned = Signatures.verify(key(), scheme, message.toByteArray(), signature);
            return hasSigned;
        }

        @Override
        public boolean isVerified() {
            return verifySignature(given);
        }
    }

    private CertifiedKey key() {
        return (CertifiedKey) parsed.getPublicKey();
    }

    @Override
    public Tls13Verifier createVerifier(int code) throws IOException {
        return new Check(code, null);
    }

    @Override
    public TlsVerifier createVerifier(short algorithm) {
        return this;
    }

    @Override
    public TlsStreamVerifier getStreamVerifier(DigitallySigned signed) throws IOException {
        return new Check(SignatureScheme.from(signed.getAlgorithm()), signed.getSignature());
    }

    /** Is asked only where there is no stream verifier. */
    @Override
    public boolean verifyRawSignature(DigitallySigned signed, byte[] hash) {
        return false;
    }

    @Override
    public byte[] getEncoded() {
        return parsed.encoded;
    }

    @Override
    public BigInteger getSerialNumber() {
        return parsed.getSerialNumber();
    }

    /** The handshake asks only for "TLS Feature", which is about stapled revocation, and that is not offered. */
    @Override
    public byte[] getExtension(ASN1ObjectIdentifier identifier) {
        return null;
    }

    /** The handshake would hash the certificate by this algorithm, for a channel binding that nobody can ask for. */
    @Override
    public String getSigAlgOID() {
        return null;
    }

    @Override
    public ASN1Encodable getSigAlgParams() {
        return null;
    }

    @Override
    public short getLegacySignatureAlgorithm() {
        return key().kind == EncodedKey.RSA ? SignatureAlgorithm.rsa : SignatureAlgorithm.ecdsa;
    }

    @Override
    public boolean supportsSignatureAlgorithm(short algorithm) {
        return algorithm == getLegacySignatureAlgorithm() || key().kind == EncodedKey.RSA
                && algorithm >= SignatureAlgorithm.rsa_pss_rsae_sha256
                && algorithm <= SignatureAlgorithm.rsa_pss_rsae_sha512;
    }

    @Override
    public boolean supportsSignatureAlgorithmCA(short algorithm) {
        return supportsSignatureAlgorithm(algorithm);
    }

    /** This and the next are for key exchanges that are not offered. */
    @Override
    public TlsEncryptor createEncryptor(int role) throws IOException {
        throw new TlsFatalAlert(AlertDescription.unsupported_certificate);
    }

    @Override
    public TlsCertificate checkUsageInRole(int role) throws IOException {
        throw new TlsFatalAlert(AlertDescription.unsupported_certificate);
    }
}
