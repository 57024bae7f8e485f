package javax.net.ssl;

import java.util.Arrays;

public abstract class SNIServerName {
    private final int type;
    private final byte[] encoded;

    protected SNIServerName(int type, byte[] encoded) {
        if (type < 0 || type > 255) {
            throw new IllegalArgumentException("Server name type must be from 0 to 255");
        }
        this.type = type;
        this.encoded = encoded.clone();
    }

    public final int getType() {
        return type;
    }

    public final byte[] getEncoded() {
        return encoded.clone();
    }

    public boolean equals(Object other) {
        return other instanceof SNIServerName that && getClass() == that.getClass() && type == that.type
                && Arrays.equals(encoded, that.encoded);
    }

    public int hashCode() {
        return 31 * type + Arrays.hashCode(encoded);
    }
}
