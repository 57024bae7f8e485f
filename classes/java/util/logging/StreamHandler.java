package java.util.logging;

import java.io.OutputStream;
import java.io.PrintStream;

public class StreamHandler extends Handler {
    private PrintStream out;

    public StreamHandler() {
        super(Level.INFO, new SimpleFormatter());
    }

    public StreamHandler(OutputStream out, Formatter formatter) {
        super(Level.INFO, formatter);
        setOutputStream(out);
    }

    protected void setOutputStream(OutputStream stream) {
        out = new PrintStream(stream);
    }

    @Override
    public void publish(LogRecord entry) {
        if (out != null && isLoggable(entry)) {
            out.print(getFormatter().format(entry));
        }
    }

    @Override
    public void flush() {
        if (out != null) {
            out.flush();
        }
    }

    @Override
    public void close() {
        LogManager.checkControl();
        if (out != null) {
            out.close();
        }
    }
}
