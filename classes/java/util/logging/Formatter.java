package java.util.logging;

import java.util.ResourceBundle;

public abstract class Formatter {
    protected Formatter() {}

    public abstract String format(LogRecord entry);

    public String getHead(Handler handler) {
        return "";
    }

    public String getTail(Handler handler) {
        return "";
    }

    public String formatMessage(LogRecord entry) {
        String message = entry.getMessage();
        ResourceBundle bundle = entry.getResourceBundle();
        if (bundle != null && message != null && bundle.containsKey(message)) {
            message = bundle.getString(message);
        }
        return entry.filler == null ? message : entry.filler.fill(message, entry.getParameters());
    }
}
