import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.DigestInputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;

// test: skip stress
/** The names and states of digests, and the hooks of a program's own. */
public class DigestEdges extends NamedChecks {
    static class Counting extends MessageDigest {
        byte arrays;

        Counting() {
            super("Count");
        }

        @Override
        protected void engineUpdate(byte value) {}

        @Override
        protected void engineUpdate(byte[] bytes, int offset, int length) {
            arrays++;
        }

        @Override
        protected byte[] engineDigest() {
            return new byte[] {arrays, 7};
        }

        @Override
        protected void engineReset() {}
    }

    public static void main(String[] args) throws Exception {
        for (String name : new String[] {"md5", "SHA", "sha384", "S-H-A256", "SHA-5-12", "1.3.14.3.2.26",
                     "OID.2.16.840.1.101.3.4.2.3", "2.16.840.1.101.3.4.2.1", null}) {
            show(name, () -> MessageDigest.getInstance(name).digest().length);
        }
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        System.out.print(digest);
        digest.update((byte) 1);
        System.out.print(new DigestInputStream(InputStream.nullInputStream(), digest));
        show("no target", () -> digest.digest(null, 0, 32));
        show("before the target", () -> digest.digest(new byte[40], -1, 32));
        show("kept", () -> digest.digest()[0]);
        System.out.print(new DigestOutputStream(OutputStream.nullOutputStream(), digest));

        Counting own = new Counting();
        own.update(ByteBuffer.allocate(5));
        System.out.print(own);
        show("too small", () -> own.digest(new byte[1], 0, 1));
        show("own", own::digest);
        showsMessages = false;
        show("negative length", () -> {
            digest.update(new byte[4], 1, -1);
            return "taken";
        });
    }
}
