// test: jars bcprov.jar jbcrypt.jar
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Arrays;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.crypto.CryptoServicesRegistrar;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.crypto.params.Ed25519PrivateKeyParameters;
import org.bouncycastle.crypto.params.X25519PrivateKeyParameters;
import org.bouncycastle.crypto.signers.Ed25519Signer;
import org.bouncycastle.util.encoders.Hex;
import org.mindrot.jbcrypt.BCrypt;

/** Signatures and key agreement from Bouncy Castle, and a password hash. */
public class PublicKeys {
    /** The curves' arithmetic blinds its values, and the default board has no noise source. */
    @SuppressWarnings("serial")
    static class Counting extends SecureRandom {
        private int count;

        @Override
        public void nextBytes(byte[] bytes) {
            Arrays.fill(bytes, (byte) ++count);
        }
    }

    public static void main(String[] args) throws Exception {
        CryptoServicesRegistrar.setSecureRandom(new Counting());
        byte[] seed = "thirty-two bytes make up a seed.".getBytes();
        Ed25519Signer signer = new Ed25519Signer();
        signer.init(true, new Ed25519PrivateKeyParameters(seed));
        signer.update(seed, 0, 8);
        System.out.println(Hex.toHexString(signer.generateSignature()));
        System.out.println(Hex.toHexString(new X25519PrivateKeyParameters(seed).generatePublicKey().getEncoded()));
        System.out.println(Hex.toHexString(new DERSequence(new ASN1Integer(65537)).getEncoded()));
        System.out.println(BCrypt.hashpw("secret", "$2a$04$abcdefghijklmnopqrstuu"));
        X9ECParameters curve = CustomNamedCurves.getByName("secp256r1");
        System.out.println(Hex.toHexString(curve.getG().multiply(new BigInteger(1, seed)).getEncoded(true)));
    }
}
