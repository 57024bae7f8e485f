package java.util.logging;

import java.text.MessageFormat;

/**
 * Puts a record's parameters into its message. Only code that can give a record parameters makes one of these, so a
 * program that logs plain messages links no java.text.
 */
final class ParameterFiller {
    static final ParameterFiller INSTANCE = new ParameterFiller();

    private ParameterFiller() {}

    /** A message that is no pattern, or does not suit the parameters, stays as it is. */
    String fill(String message, Object[] parameters) {
        if (message == null || parameters == null || parameters.length == 0 || !hasElement(message)) {
            return message;
        }
        try {
            return MessageFormat.format(message, parameters);
        } catch (RuntimeException unsuitable) {
            return message;
        }
    }

    private static boolean hasElement(String message) {
        for (int i = 1; i < message.length(); i++) {
            if (message.charAt(i - 1) == '{' && message.charAt(i) >= '0' && message.charAt(i) <= '9') {
                return true;
            }
        }
        return false;
    }
}
