package barebean.internal.tls;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.Principal;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.security.cert.X509Certificate;
import java.util.Vector;
import javax.net.ssl.X509KeyManager;
import javax.security.auth.x500.X500Principal;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.crypto.CryptoException;
import org.bouncycastle.tls.AlertDescription;
import org.bouncycastle.tls.Certificate;
import org.bouncycastle.tls.CertificateEntry;
import org.bouncycastle.tls.CertificateRequest;
import org.bouncycastle.tls.SignatureAndHashAlgorithm;
import org.bouncycastle.tls.SignatureScheme;
import org.bouncycastle.tls.TlsContext;
import org.bouncycastle.tls.TlsCredentialedSigner;
import org.bouncycastle.tls.TlsFatalAlert;
import org.bouncycastle.tls.TlsUtils;
import org.bouncycastle.tls.crypto.TlsStreamSigner;

/** A client's certificate and key. Only a program that has a key manager links this. */
final class Credentials implements TlsCredentialedSigner, TlsStreamSigner {
    private final Certificate certificate;
    private final ClientKey key;
    private final SignatureAndHashAlgorithm algorithm;
    private final Scheme scheme;
    private final SecureRandom random;
    private final ByteArrayOutputStream message = new ByteArrayOutputStream();

    private Credentials(Certificate certificate, ClientKey key, int code, TlsContext context) {
        this.certificate = certificate;
        this.key = key;
        algorithm = SignatureScheme.getSignatureAndHashAlgorithm(code);
        scheme = TlsSchemes.find(code, key, TlsUtils.isTLSv13(context));
        random = context.getCrypto().getSecureRandom();
    }

    /** Null if the manager has nothing that the server would take. */
    static Credentials choose(X509KeyManager keys, CertificateRequest request, TlsContext context, Socket socket,
            Session session) throws IOException {
        String alias = keys.chooseClientAlias(new String[] {"EC", "RSA"}, issuers(request), socket);
        PrivateKey given = alias == null ? null : keys.getPrivateKey(alias);
        X509Certificate[] chain = alias == null ? null : keys.getCertificateChain(alias);
        if (given == null || chain == null || chain.length == 0) {
            return null;
        }
        try {
            ClientKey key = ClientKey.read(given.getEncoded());
            CertificateEntry[] entries = new CertificateEntry[chain.length];
            for (int i = 0; i < chain.length; i++) {
                entries[i] = new CertificateEntry(new PeerCertificate(ParsedCertificate.of(chain[i])), null);
            }
            for (int code : TlsSchemes.offered()) {
                if (TlsSchemes.find(code, key, TlsUtils.isTLSv13(context)) != null
                        && request.getSupportedSignatureAlgorithms().contains(
                                SignatureScheme.getSignatureAndHashAlgorithm(code))) {
                    session.localChain = chain;
                    return new Credentials(
                            new Certificate(request.getCertificateRequestContext(), entries), key, code, context);
                }
            }
            return null;
        } catch (GeneralSecurityException e) {
            throw new TlsFatalAlert(AlertDescription.internal_error, e.getMessage(), e);
        }
    }

    private static Principal[] issuers(CertificateRequest request) throws IOException {
        Vector<?> names = request.getCertificateAuthorities();
        Principal[] issuers = names == null || names.isEmpty() ? null : new Principal[names.size()];
        for (int i = 0; issuers != null && i < issuers.length; i++) {
            issuers[i] = new X500Principal(((X500Name) names.elementAt(i)).getEncoded());
        }
        return issuers;
    }

    @Override
    public Certificate getCertificate() {
        return certificate;
    }

    @Override
    public SignatureAndHashAlgorithm getSignatureAndHashAlgorithm() {
        return algorithm;
    }

    @Override
    public TlsStreamSigner getStreamSigner() {
        return this;
    }

    @Override
    public OutputStream getOutputStream() {
        return message;
    }

    @Override
    public byte[] getSignature() throws IOException {
        try {
            return Signatures.sign(key, scheme, message.toByteArray(), random);
        } catch (CryptoException e) {
            throw new TlsFatalAlert(AlertDescription.internal_error, e);
        }
    }

    /** Is asked only where there is no stream signer. */
    @Override
    public byte[] generateRawSignature(byte[] hash) throws IOException {
        throw new TlsFatalAlert(AlertDescription.internal_error);
    }
}
