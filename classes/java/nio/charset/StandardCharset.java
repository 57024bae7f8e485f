package java.nio.charset;

import barebean.internal.Encoding;
import java.util.StringTokenizer;

/** One of the six charsets that every Java platform has. */
final class StandardCharset extends Charset {
    final int kind;
    private final String aliasList;

    StandardCharset(int kind, String name, String aliasList) {
        super(name, null);
        this.kind = kind;
        this.aliasList = aliasList;
    }

    static Charset find(String name) {
        if (name == null) {
            throw new IllegalArgumentException("Null charset name");
        }
        for (Charset charset : StandardCharsets.ALL) {
            if (charset.name().equalsIgnoreCase(name)) {
                return charset;
            }
        }
        for (Charset charset : StandardCharsets.ALL) {
            for (String alias : charset.aliasNames()) {
                if (alias.equalsIgnoreCase(name)) {
                    return charset;
                }
            }
        }
        boolean legal = !name.isEmpty();
        for (int i = 0; i < name.length(); i++) {
            int letter = name.charAt(i) | 0x20;
            legal &= letter >= 'a' && letter <= 'z' || "-+:_.0123456789".indexOf(name.charAt(i), i == 0 ? 5 : 0) >= 0;
        }
        if (!legal) {
            throw new IllegalCharsetNameException(name);
        }
        return null;
    }

    @Override
    String[] aliasNames() {
        StringTokenizer words = new StringTokenizer(aliasList);
        String[] names = new String[words.countTokens()];
        for (int i = 0; i < names.length; i++) {
            names[i] = words.nextToken();
        }
        return names;
    }

    @Override
    public boolean contains(Charset other) {
        return other instanceof StandardCharset standard
                && (kind == Encoding.UTF_8 || kind >= Encoding.UTF_16BE || standard == this
                        || standard.kind == Encoding.US_ASCII);
    }

    @Override
    public CharsetDecoder newDecoder() {
        return new StandardDecoder(this);
    }

    @Override
    public CharsetEncoder newEncoder() {
        return new StandardEncoder(this);
    }

    @Override
    public String decodeArray(byte[] bytes, int offset, int length) {
        return Encoding.decodeAs(kind, bytes, offset, length);
    }

    @Override
    public byte[] encodeString(String text) {
        return Encoding.encodeAs(kind, text);
    }
}
