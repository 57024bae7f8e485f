package java.security;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

public class DigestInputStream extends FilterInputStream {
    protected MessageDigest digest;
    private boolean isOn = true;

    public DigestInputStream(InputStream in, MessageDigest digest) {
        super(in);
        this.digest = digest;
    }

    public MessageDigest getMessageDigest() {
        return digest;
    }

    public void setMessageDigest(MessageDigest value) {
        digest = value;
    }

    public void on(boolean value) {
        isOn = value;
    }

    @Override
    public int read() throws IOException {
        int value = in.read();
        if (isOn && value >= 0) {
            digest.update((byte) value);
        }
        return value;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = in.read(bytes, offset, length);
        if (isOn && count >= 0) {
            digest.update(bytes, offset, count);
        }
        return count;
    }

    @Override
    public String toString() {
        return "[Digest Input Stream] ".concat(digest.toString());
    }
}
