package barebean.internal.tls;

import java.io.IOException;
import org.bouncycastle.math.ec.rfc7748.X25519;
import org.bouncycastle.tls.AlertDescription;
import org.bouncycastle.tls.TlsFatalAlert;
import org.bouncycastle.tls.crypto.TlsAgreement;
import org.bouncycastle.tls.crypto.TlsECDomain;
import org.bouncycastle.tls.crypto.TlsSecret;

/** One ephemeral exchange. Bouncy Castle's own makes its public value from Ed25519's tables, which stay in the heap. */
final class X25519Agreement implements TlsECDomain, TlsAgreement {
    /** RFC 7748's base point. */
    private static final byte BASE = 9;

    private final Crypto crypto;
    private final byte[] secret = new byte[X25519.SCALAR_SIZE];
    private byte[] peerValue;

    X25519Agreement(Crypto crypto) {
        this.crypto = crypto;
    }

    @Override
    public TlsAgreement createECDH() {
        return new X25519Agreement(crypto);
    }

    private byte[] multiply(byte[] point) throws IOException {
        byte[] product = new byte[X25519.POINT_SIZE];
        if (point.length != X25519.POINT_SIZE || !X25519.calculateAgreement(secret, 0, point, 0, product, 0)) {
            throw new TlsFatalAlert(AlertDescription.illegal_parameter);
        }
        return product;
    }

    @Override
    public byte[] generateEphemeral() throws IOException {
        X25519.generatePrivateKey(crypto.getSecureRandom(), secret);
        byte[] base = new byte[X25519.POINT_SIZE];
        base[0] = BASE;
        return multiply(base);
    }

    @Override
    public void receivePeerValue(byte[] value) {
        peerValue = value;
    }

    @Override
    public TlsSecret calculateSecret() throws IOException {
        return crypto.createSecret(multiply(peerValue));
    }
}
