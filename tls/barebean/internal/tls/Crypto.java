package barebean.internal.tls;

import java.io.IOException;
import java.security.SecureRandom;
import java.security.cert.CertificateParsingException;
import org.bouncycastle.crypto.BlockCipher;
import org.bouncycastle.crypto.Digest;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.digests.SHA384Digest;
import org.bouncycastle.crypto.modes.AEADBlockCipher;
import org.bouncycastle.crypto.modes.GCMBlockCipher;
import org.bouncycastle.crypto.modes.gcm.BasicGCMMultiplier;
import org.bouncycastle.tls.AlertDescription;
import org.bouncycastle.tls.CertificateType;
import org.bouncycastle.tls.EncryptionAlgorithm;
import org.bouncycastle.tls.NamedGroup;
import org.bouncycastle.tls.TlsFatalAlert;
import org.bouncycastle.tls.crypto.CryptoHashAlgorithm;
import org.bouncycastle.tls.crypto.TlsCertificate;
import org.bouncycastle.tls.crypto.TlsCipher;
import org.bouncycastle.tls.crypto.TlsCryptoParameters;
import org.bouncycastle.tls.crypto.TlsDHConfig;
import org.bouncycastle.tls.crypto.TlsDHDomain;
import org.bouncycastle.tls.crypto.TlsECConfig;
import org.bouncycastle.tls.crypto.TlsECDomain;
import org.bouncycastle.tls.crypto.impl.bc.BcTlsCrypto;

/** Overrides what would choose among all of Bouncy Castle's algorithms, so that the linker drops the rest. */
final class Crypto extends BcTlsCrypto {
    private static final int TAG_SIZE = 16;

    Crypto(SecureRandom random) {
        super(random);
    }

    @Override
    public TlsCertificate createCertificate(short type, byte[] encoding) throws IOException {
        try {
            Der.require(type == CertificateType.X509);
            return new PeerCertificate(new ParsedCertificate(encoding));
        } catch (CertificateParsingException e) {
            throw new TlsFatalAlert(AlertDescription.bad_certificate,
                    new CertificateParsingException("a certificate that the server sent is malformed", e));
        }
    }

    @Override
    public TlsCipher createCipher(TlsCryptoParameters parameters, int encryption, int mac) throws IOException {
        return switch (encryption) {
            case EncryptionAlgorithm.CHACHA20_POLY1305 -> createChaCha20Poly1305(parameters);
            case EncryptionAlgorithm.AES_128_GCM -> createCipher_AES_GCM(parameters, 16, TAG_SIZE);
            case EncryptionAlgorithm.AES_256_GCM -> createCipher_AES_GCM(parameters, 32, TAG_SIZE);
            default -> throw new TlsFatalAlert(AlertDescription.internal_error);
        };
    }

    /** The usual multiplier has a table of 7 KiB for each direction. */
    @Override
    protected AEADBlockCipher createGCMMode(BlockCipher engine) {
        return new GCMBlockCipher(engine, new BasicGCMMultiplier());
    }

    @Override
    public boolean hasCryptoHashAlgorithm(int algorithm) {
        return algorithm == CryptoHashAlgorithm.sha256 || algorithm == CryptoHashAlgorithm.sha384;
    }

    @Override
    public Digest createDigest(int algorithm) {
        if (!hasCryptoHashAlgorithm(algorithm)) {
            throw new IllegalArgumentException("unsupported hash");
        }
        return algorithm == CryptoHashAlgorithm.sha256 ? new SHA256Digest() : new SHA384Digest();
    }

    @Override
    public Digest cloneDigest(int algorithm, Digest digest) {
        return digest instanceof SHA256Digest own ? new SHA256Digest(own) : new SHA384Digest((SHA384Digest) digest);
    }

    @Override
    public boolean hasDHAgreement() {
        return false;
    }

    @Override
    public TlsDHDomain createDHDomain(TlsDHConfig config) {
        throw new IllegalArgumentException("unsupported group");
    }

    @Override
    public boolean hasNamedGroup(int group) {
        return group == NamedGroup.x25519 || group == NamedGroup.secp256r1 || group == NamedGroup.secp384r1;
    }

    @Override
    public TlsECDomain createECDomain(TlsECConfig config) {
        return switch (config.getNamedGroup()) {
            case NamedGroup.x25519 -> new X25519Agreement(this);
            case NamedGroup.secp256r1 -> new CurveAgreement(this, EncodedKey.P_256);
            case NamedGroup.secp384r1 -> new CurveAgreement(this, EncodedKey.P_384);
            default -> throw new IllegalArgumentException("unsupported group");
        };
    }
}
