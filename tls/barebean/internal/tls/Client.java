package barebean.internal.tls;

import java.io.IOException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import java.util.Hashtable;
import java.util.Vector;
import javax.net.ssl.SSLHandshakeException;
import org.bouncycastle.tls.AbstractTlsClient;
import org.bouncycastle.tls.AbstractTlsKeyExchangeFactory;
import org.bouncycastle.tls.AlertDescription;
import org.bouncycastle.tls.Certificate;
import org.bouncycastle.tls.CertificateRequest;
import org.bouncycastle.tls.CertificateStatusRequest;
import org.bouncycastle.tls.KeyExchangeAlgorithm;
import org.bouncycastle.tls.MaxFragmentLength;
import org.bouncycastle.tls.NameType;
import org.bouncycastle.tls.NamedGroup;
import org.bouncycastle.tls.ProtocolName;
import org.bouncycastle.tls.ProtocolVersion;
import org.bouncycastle.tls.SecurityParameters;
import org.bouncycastle.tls.ServerName;
import org.bouncycastle.tls.SignatureAndHashAlgorithm;
import org.bouncycastle.tls.SignatureScheme;
import org.bouncycastle.tls.TlsAuthentication;
import org.bouncycastle.tls.TlsCredentials;
import org.bouncycastle.tls.TlsDHGroupVerifier;
import org.bouncycastle.tls.TlsECDHEKeyExchange;
import org.bouncycastle.tls.TlsExtensionsUtils;
import org.bouncycastle.tls.TlsFatalAlert;
import org.bouncycastle.tls.TlsKeyExchange;
import org.bouncycastle.tls.TlsKeyExchangeFactory;
import org.bouncycastle.tls.TlsSRPConfigVerifier;
import org.bouncycastle.tls.TlsServerCertificate;

/** Tells Bouncy Castle what one handshake offers, and judges the server. */
@SuppressWarnings("rawtypes")
final class Client extends AbstractTlsClient implements TlsAuthentication {
    private static final int LARGEST_MESSAGE = 16_000;
    /** A smaller heap has little room for a record of 16 KiB beside Bouncy Castle's tables. */
    private static final int ROOMY_HEAP = 80 << 10;
    private static final int SMALL_RECORD = 2048;
    private static final int RECORD_OVERHEAD = 29;

    final Session session;
    private final TlsFactory factory;
    private final TlsSocket socket;
    private final ProtocolVersion[] versions;
    private final int[] suites;
    private PeerCertificate server;

    Client(Crypto crypto, TlsFactory factory, TlsSocket socket) throws SSLHandshakeException {
        super(crypto);
        this.factory = factory;
        this.socket = socket;
        session = new Session(socket.host, socket.getPort());
        int[] codes = new int[socket.suites.length];
        int count = 0;
        boolean hasNew = false;
        boolean hasOld = false;
        for (String name : socket.suites) {
            boolean isOld = name.startsWith("TLS_ECDHE_");
            if (isEnabled(isOld ? Suites.TLS_1_2 : Suites.TLS_1_3)) {
                codes[count++] = Suites.code(name);
                hasOld |= isOld;
                hasNew |= !isOld;
            }
        }
        if (count == 0 || !socket.getEnableSessionCreation()) {
            throw new SSLHandshakeException(count != 0 ? "No new session is allowed"
                    : "No appropriate protocol (protocol is disabled or cipher suites are inappropriate)");
        }
        suites = Arrays.copyOf(codes, count);
        versions = hasNew && hasOld ? new ProtocolVersion[] {ProtocolVersion.TLSv13, ProtocolVersion.TLSv12}
                : new ProtocolVersion[] {hasNew ? ProtocolVersion.TLSv13 : ProtocolVersion.TLSv12};
    }

    private boolean isEnabled(String protocol) {
        for (String each : socket.protocols) {
            if (each.equals(protocol)) {
                return true;
            }
        }
        return false;
    }

    @Override
    protected ProtocolVersion[] getSupportedVersions() {
        return versions;
    }

    @Override
    protected int[] getSupportedCipherSuites() {
        return suites;
    }

    /** This and the next are for exchanges that are not offered, and would bring their tables of primes. */
    @Override
    public TlsDHGroupVerifier getDHGroupVerifier() {
        return null;
    }

    @Override
    public TlsSRPConfigVerifier getSRPConfigVerifier() {
        return null;
    }

    @Override
    protected Vector getSupportedGroups(Vector roles) {
        Vector<Integer> groups = new Vector<>(3);
        groups.addElement(NamedGroup.x25519);
        groups.addElement(NamedGroup.secp256r1);
        groups.addElement(NamedGroup.secp384r1);
        return groups;
    }

    @Override
    protected Vector getSupportedSignatureAlgorithms() {
        Vector<SignatureAndHashAlgorithm> algorithms = new Vector<>();
        for (int code : TlsSchemes.offered()) {
            algorithms.addElement(SignatureScheme.getSignatureAndHashAlgorithm(code));
        }
        return algorithms;
    }

    @Override
    protected Vector getSNIServerNames() {
        String name = socket.serverName();
        Vector<ServerName> names = new Vector<>(1);
        if (name != null) {
            names.addElement(new ServerName(NameType.host_name, name.getBytes()));
        }
        return name != null ? names : null;
    }

    @Override
    protected Vector getProtocolNames() {
        Vector<ProtocolName> names = new Vector<>(1);
        for (String each : socket.applicationProtocols) {
            names.addElement(ProtocolName.asRawBytes(each.getBytes()));
        }
        return names.isEmpty() ? null : names;
    }

    @Override
    protected CertificateStatusRequest getCertificateStatusRequest() {
        return null;
    }

    @Override
    public Hashtable getClientExtensions() throws IOException {
        Hashtable extensions = super.getClientExtensions();
        // Not asked for unless it is needed, since some servers mishandle the extension.
        int room = socket.maximumPacketSize != 0 ? socket.maximumPacketSize - RECORD_OVERHEAD
                : Runtime.getRuntime().maxMemory() < ROOMY_HEAP ? SMALL_RECORD : Integer.MAX_VALUE;
        if (room < 16_384) {
            TlsExtensionsUtils.addMaxFragmentLengthExtension(extensions, room >= 4096 ? MaxFragmentLength.pow2_12
                    : room >= 2048 ? MaxFragmentLength.pow2_11
                    : room >= 1024 ? MaxFragmentLength.pow2_10 : MaxFragmentLength.pow2_9);
        }
        return extensions;
    }

    @Override
    public int getMaxHandshakeMessageSize() {
        return LARGEST_MESSAGE;
    }

    @Override
    public int getMaxCertificateChainLength() {
        return PathFinder.LONGEST_CHAIN;
    }

    /** That is the trust manager's business, and a chain may hold certificates that no path uses. */
    @Override
    public boolean shouldCheckSigAlgOfPeerCerts() {
        return false;
    }

    @Override
    public TlsKeyExchangeFactory getKeyExchangeFactory() {
        return new AbstractTlsKeyExchangeFactory() {
            @Override
            public TlsKeyExchange createECDHEKeyExchangeClient(int algorithm) {
                return new TlsECDHEKeyExchange(algorithm);
            }
        };
    }

    @Override
    public TlsAuthentication getAuthentication() {
        return this;
    }

    @Override
    public void notifyServerCertificate(TlsServerCertificate message) throws IOException {
        Certificate sent = message.getCertificate();
        if (sent.isEmpty()) {
            throw new TlsFatalAlert(AlertDescription.bad_certificate);
        }
        X509Certificate[] chain = new X509Certificate[sent.getLength()];
        for (int i = 0; i < chain.length; i++) {
            chain[i] = ((PeerCertificate) sent.getCertificateAt(i)).parsed;
        }
        PeerCertificate own = (PeerCertificate) sent.getCertificateAt(0);
        int exchange = context.getSecurityParametersHandshake().getKeyExchangeAlgorithm();
        try {
            own.parsed.key().requireStrong(own.parsed);
            factory.trust.checkServerTrusted(chain.clone(), exchange == KeyExchangeAlgorithm.ECDHE_RSA ? "ECDHE_RSA"
                    : exchange == KeyExchangeAlgorithm.ECDHE_ECDSA ? "ECDHE_ECDSA" : "UNKNOWN");
            checkHost(own.parsed);
        } catch (CertificateException e) {
            throw new TlsFatalAlert(e instanceof CertificateExpiredException ? AlertDescription.certificate_expired
                    : AlertDescription.certificate_unknown, e);
        }
        session.peerChain = chain;
        server = own;
    }

    /** A program that connects to an address may say by the server's name whom it expects there. */
    private void checkHost(ParsedCertificate own) throws CertificateException {
        String asked = socket.serverName();
        if (socket.checksHost() && (asked == null || !HostNames.matches(asked, own))) {
            HostNames.check(socket.host, own);
        }
    }

    @Override
    public TlsCredentials getClientCredentials(CertificateRequest request) throws IOException {
        return factory.keys == null ? null : Credentials.choose(factory.keys, request, context, socket, session);
    }

    @Override
    public void notifyHandshakeComplete() throws IOException {
        super.notifyHandshakeComplete();
        if (server == null || !server.hasSigned) {
            throw new TlsFatalAlert(AlertDescription.handshake_failure);
        }
        SecurityParameters agreed = context.getSecurityParametersConnection();
        boolean isTls13 = ProtocolVersion.TLSv13.equals(agreed.getNegotiatedVersion());
        session.protocol = isTls13 ? Suites.TLS_1_3 : Suites.TLS_1_2;
        session.suite = Suites.name(agreed.getCipherSuite());
        session.identifier = agreed.getSessionID();
        if (agreed.getApplicationProtocol() != null) {
            session.applicationProtocol = new String(agreed.getApplicationProtocol().getBytes());
        }
        session.isValid = true;
    }
}
