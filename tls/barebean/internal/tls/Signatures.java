package barebean.internal.tls;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.security.cert.CertificateParsingException;
import java.util.Arrays;
import org.bouncycastle.crypto.CipherParameters;
import org.bouncycastle.crypto.CryptoException;
import org.bouncycastle.crypto.Digest;
import org.bouncycastle.crypto.RuntimeCryptoException;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.digests.SHA384Digest;
import org.bouncycastle.crypto.digests.SHA512Digest;
import org.bouncycastle.crypto.encodings.PKCS1Encoding;
import org.bouncycastle.crypto.engines.RSABlindedEngine;
import org.bouncycastle.crypto.engines.RSAEngine;
import org.bouncycastle.crypto.params.ECPrivateKeyParameters;
import org.bouncycastle.crypto.params.ParametersWithRandom;
import org.bouncycastle.crypto.params.RSAKeyParameters;
import org.bouncycastle.crypto.params.RSAPrivateCrtKeyParameters;
import org.bouncycastle.crypto.signers.ECDSASigner;
import org.bouncycastle.crypto.signers.HMacDSAKCalculator;
import org.bouncycastle.crypto.signers.PSSSigner;

/** Bouncy Castle's signers, without those of its wrappers that bring tables of identifiers into the heap. */
final class Signatures {
    /** RFC 8017's DigestInfo for SHA-256, up to the hash itself. */
    private static final byte[] DIGEST_INFO = {
        0x30, 0x31, 0x30, 0x0d, 0x06, 0x09, 0x60, (byte) 0x86, 0x48, 0x01, 0x65, 0x03, 0x04, 0x02, 0x01, 0x05, 0x00,
        0x04, 0x20};
    /** Skips testing that a modulus is not prime, which takes far longer than the handshake. */
    private static final boolean IS_VOUCHED_FOR = true;

    private Signatures() {}

    private static Digest digest(Scheme scheme) {
        return scheme.hashSize == 32 ? new SHA256Digest()
                : scheme.hashSize == 48 ? new SHA384Digest() : new SHA512Digest();
    }

    private static byte[] hash(Scheme scheme, byte[] message) {
        Digest digest = digest(scheme);
        byte[] hash = new byte[scheme.hashSize];
        digest.update(message, 0, message.length);
        digest.doFinal(hash, 0);
        return hash;
    }

    /** The other hashes differ in the two lengths and in the identifier's last number. */
    private static byte[] digestInfo(Scheme scheme, byte[] message) {
        byte[] info = new byte[DIGEST_INFO.length + scheme.hashSize];
        System.arraycopy(DIGEST_INFO, 0, info, 0, DIGEST_INFO.length);
        System.arraycopy(hash(scheme, message), 0, info, DIGEST_INFO.length, scheme.hashSize);
        info[1] = (byte) (info.length - 2);
        info[14] = (byte) (scheme.hashSize / 16 - 1);
        info[18] = (byte) scheme.hashSize;
        return info;
    }

    static boolean verify(CertifiedKey key, Scheme scheme, byte[] message, byte[] signature) {
        try {
            return scheme.method == Scheme.ECDSA ? verifyEcdsa(key, hash(scheme, message), signature)
                                                 : verifyRsa(key.numbers(), scheme, message, signature);
        } catch (CertificateParsingException | CryptoException | RuntimeCryptoException | IllegalArgumentException e) {
            return false;
        }
    }

    private static boolean verifyEcdsa(CertifiedKey key, byte[] hash, byte[] signature)
            throws CertificateParsingException {
        Der pair = Der.of(signature, Der.SEQUENCE);
        BigInteger r = pair.number();
        BigInteger s = pair.number();
        ECDSASigner signer = new ECDSASigner();
        signer.init(false, Curves.publicKey(Curves.domain(key.kind), key.value));
        return !pair.hasNext() && signer.verifySignature(hash, r, s);
    }

    private static boolean verifyRsa(BigInteger[] numbers, Scheme scheme, byte[] message, byte[] signature)
            throws CryptoException {
        if (signature.length != (numbers[0].bitLength() + 7) / 8) {
            return false;
        }
        RSAKeyParameters key = new RSAKeyParameters(false, numbers[0], numbers[1], IS_VOUCHED_FOR);
        if (scheme.method == Scheme.PSS) {
            PSSSigner signer = new PSSSigner(new RSAEngine(), digest(scheme), scheme.saltSize);
            signer.init(false, key);
            signer.update(message, 0, message.length);
            return signer.verifySignature(signature);
        }
        PKCS1Encoding padding = new PKCS1Encoding(new RSAEngine());
        padding.init(false, key);
        return Arrays.equals(padding.processBlock(signature, 0, signature.length), digestInfo(scheme, message));
    }

    static byte[] sign(ClientKey key, Scheme scheme, byte[] message, SecureRandom random) throws CryptoException {
        BigInteger[] parts = key.numbers;
        if (scheme.method == Scheme.ECDSA) {
            // RFC 6979's nonces keep a long-lived key safe from a weak source of noise.
            ECDSASigner signer = new ECDSASigner(new HMacDSAKCalculator(digest(scheme)));
            signer.init(true, new ECPrivateKeyParameters(parts[0], Curves.domain(key.kind)));
            return encodePair(signer.generateSignature(hash(scheme, message)));
        }
        CipherParameters secret = new ParametersWithRandom(new RSAPrivateCrtKeyParameters(parts[0], parts[1],
                parts[2], parts[3], parts[4], parts[5], parts[6], parts[7], IS_VOUCHED_FOR), random);
        if (scheme.method == Scheme.PSS) {
            PSSSigner signer = new PSSSigner(new RSABlindedEngine(), digest(scheme), scheme.saltSize);
            signer.init(true, secret);
            signer.update(message, 0, message.length);
            return signer.generateSignature();
        }
        PKCS1Encoding padding = new PKCS1Encoding(new RSABlindedEngine());
        padding.init(true, secret);
        byte[] info = digestInfo(scheme, message);
        return padding.processBlock(info, 0, info.length);
    }

    /** A SEQUENCE of two INTEGERs, which on these curves has less than 128 bytes. */
    private static byte[] encodePair(BigInteger[] pair) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(Der.SEQUENCE);
        out.write(0);
        for (BigInteger each : pair) {
            byte[] number = each.toByteArray();
            out.write(Der.INTEGER);
            out.write(number.length);
            out.write(number, 0, number.length);
        }
        byte[] encoded = out.toByteArray();
        encoded[1] = (byte) (encoded.length - 2);
        return encoded;
    }
}
