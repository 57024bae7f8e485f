package barebean.internal.tls;

import java.io.IOException;
import java.math.BigInteger;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.math.ec.ECPoint;
import org.bouncycastle.tls.AlertDescription;
import org.bouncycastle.tls.TlsFatalAlert;
import org.bouncycastle.tls.crypto.TlsAgreement;
import org.bouncycastle.tls.crypto.TlsECDomain;
import org.bouncycastle.tls.crypto.TlsSecret;
import org.bouncycastle.util.BigIntegers;

/** One ephemeral Diffie-Hellman exchange on P-256 or P-384. */
final class CurveAgreement implements TlsECDomain, TlsAgreement {
    private final Crypto crypto;
    private final int kind;
    private BigInteger secret;
    private byte[] peerValue;

    CurveAgreement(Crypto crypto, int kind) {
        this.crypto = crypto;
        this.kind = kind;
    }

    @Override
    public TlsAgreement createECDH() {
        return new CurveAgreement(crypto, kind);
    }

    @Override
    public byte[] generateEphemeral() {
        ECDomainParameters domain = Curves.domain(kind);
        secret = BigIntegers.createRandomInRange(
                BigInteger.ONE, domain.getN().subtract(BigInteger.ONE), crypto.getSecureRandom());
        return domain.getG().multiply(secret).getEncoded(false);
    }

    @Override
    public void receivePeerValue(byte[] value) {
        peerValue = value;
    }

    /** Both curves have a prime order, so the product is never the point at infinity. */
    @Override
    public TlsSecret calculateSecret() throws IOException {
        ECPoint peer;
        try {
            peer = Curves.publicKey(Curves.domain(kind), peerValue).getQ();
        } catch (IllegalArgumentException e) {
            throw new TlsFatalAlert(AlertDescription.illegal_parameter, e);
        }
        return crypto.createSecret(peer.multiply(secret).normalize().getAffineXCoord().getEncoded());
    }
}
