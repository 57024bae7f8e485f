package java.util;

import java.io.Serializable;

/** A currency is only a code here: any three capital letters make one. */
@SuppressWarnings("serial")
public final class Currency implements Serializable {
    private static final Map<String, Currency> INSTANCES = new HashMap<>();

    private final String code;

    private Currency(String code) {
        this.code = code;
    }

    public static synchronized Currency getInstance(String code) {
        boolean valid = code.length() == 3;
        for (int i = 0; valid && i < 3; i++) {
            valid = code.charAt(i) >= 'A' && code.charAt(i) <= 'Z';
        }
        if (!valid) {
            throw new IllegalArgumentException();
        }
        return INSTANCES.computeIfAbsent(code, Currency::new);
    }

    public String getCurrencyCode() {
        return code;
    }

    @Override
    public String toString() {
        return code;
    }
}
