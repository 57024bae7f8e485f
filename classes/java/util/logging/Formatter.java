package java.util.logging;

public abstract class Formatter {
    protected Formatter() {}

    public abstract String format(LogRecord entry);

    /** Puts each parameter's string in place of its number in braces, so that logging links no java.text. */
    public String formatMessage(LogRecord entry) {
        String message = entry.getMessage();
        Object[] parameters = entry.getParameters();
        if (message == null || parameters == null || parameters.length == 0) {
            return message;
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < message.length(); i++) {
            int index = message.startsWith("{", i) && message.startsWith("}", i + 2) ? message.charAt(i + 1) - '0' : -1;
            if (index >= 0 && index < Math.min(parameters.length, 10)) {
                text.append(parameters[index]);
                i += 2;
            } else {
                text.append(message.charAt(i));
                i += message.startsWith("''", i) ? 1 : 0;
            }
        }
        return text.toString();
    }
}
