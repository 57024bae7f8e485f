package java.util.logging;

import barebean.internal.Regions;
import java.text.MessageFormat;

/**
 * Puts a record's parameters into its message, as MessageFormat does. That class would more than double the image
 * of a program that logs, so it is linked only for one with a typed element, such as {0,number,#}, or with a default
 * locale of its own. Nor is this class linked, unless some code can give a record parameters.
 */
final class ParameterFiller {
    /** It is a constant to the linker only if it comes before the first other initializer. */
    private static final boolean HAS_TYPES = Regions.has(Regions.TABLES + "log-types");

    static final ParameterFiller INSTANCE = new ParameterFiller();

    private ParameterFiller() {}

    /** A message that is no pattern, or does not suit the parameters, stays as it is. */
    String fill(String message, Object[] parameters) {
        if (message == null || parameters == null || parameters.length == 0 || !hasElement(message)) {
            return message;
        }
        try {
            if (HAS_TYPES || Regions.HAS_DEFAULT_LOCALE || Regions.isDefaultLocaleSet) {
                return MessageFormat.format(message, parameters);
            }
            return fillPlain(message, parameters);
        } catch (RuntimeException unsuitable) {
            return message;
        }
    }

    private static boolean isDigit(String text, int at) {
        return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    private static boolean hasElement(String message) {
        int brace = message.indexOf('{');
        while (brace >= 0 && !isDigit(message, brace + 1)) {
            brace = message.indexOf('{', brace + 1);
        }
        return brace >= 0;
    }

    private static String fillPlain(String message, Object[] parameters) {
        StringBuilder text = new StringBuilder();
        boolean isQuoted = false;
        boolean lacksTypes = false;
        for (int at = 0; at < message.length(); at++) {
            char symbol = message.charAt(at);
            if (symbol == '\'' && !message.startsWith("'", at + 1)) {
                isQuoted = !isQuoted;
            } else if (symbol != '{' || isQuoted) {
                text.append(symbol);
                at += symbol == '\'' ? 1 : 0;
            } else {
                int end = at + 1;
                int index = 0;
                for (; isDigit(message, end) && index < Integer.MAX_VALUE / 10; end++) {
                    index = 10 * index + message.charAt(end) - '0';
                }
                int close = message.indexOf('}', end);
                if (end == at + 1 || close < 0 || close > end && message.charAt(end) != ',') {
                    return message;
                }
                lacksTypes |= close > end;
                text.append(index < parameters.length ? EnglishText.of(parameters[index]) : "{" + index + "}");
                at = close;
            }
        }
        // A throw would lose the record, so it says for itself what is amiss.
        return text.append(lacksTypes ? " [types ignored: no string constant has one, such as {0,number}]" : "")
                .toString();
    }
}
