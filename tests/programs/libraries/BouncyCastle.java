// test: jars bcprov.jar
// test: skip stress
// test: boards netduinoplus2:sealed
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.engines.AESEngine;
import org.bouncycastle.crypto.macs.HMac;
import org.bouncycastle.crypto.modes.AEADCipher;
import org.bouncycastle.crypto.modes.ChaCha20Poly1305;
import org.bouncycastle.crypto.modes.GCMBlockCipher;
import org.bouncycastle.crypto.params.AEADParameters;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.util.Strings;
import org.bouncycastle.util.encoders.Hex;

/** Digests, a MAC and two authenticated ciphers from Bouncy Castle. */
public class BouncyCastle {
    static byte[] run(AEADCipher c, boolean encrypt, byte[] key, byte[] in) throws Exception {
        c.init(encrypt, new AEADParameters(new KeyParameter(key), 128, new byte[12]));
        byte[] out = new byte[c.getOutputSize(in.length)];
        c.doFinal(out, c.processBytes(in, 0, in.length, out, 0));
        return out;
    }

    public static void main(String[] args) throws Exception {
        byte[] msg = Strings.toByteArray("temperature=21.5");
        byte[] key = new byte[32], tag = new byte[32];
        SHA256Digest sha = new SHA256Digest();
        sha.update(msg, 0, msg.length);
        sha.doFinal(key, 0);
        System.out.println("sha256 " + Hex.toHexString(key));
        HMac mac = new HMac(new SHA256Digest());
        mac.init(new KeyParameter(key));
        mac.update(msg, 0, msg.length);
        mac.doFinal(tag, 0);
        System.out.println("hmac " + Hex.toHexString(tag));
        byte[] gcm = run(new GCMBlockCipher(new AESEngine()), true, key, msg);
        System.out.println("aes-gcm " + Hex.toHexString(gcm));
        System.out.println(
                "back " + Strings.fromByteArray(run(new GCMBlockCipher(new AESEngine()), false, key, gcm)));
        System.out.println(
                "chacha20-poly1305 " + Hex.toHexString(run(new ChaCha20Poly1305(), true, key, msg)));
    }
}
