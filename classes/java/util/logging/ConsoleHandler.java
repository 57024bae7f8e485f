package java.util.logging;

public class ConsoleHandler extends StreamHandler {
    public ConsoleHandler() {
        super(System.err);
    }

    @Override
    public void publish(LogRecord entry) {
        super.publish(entry);
        flush();
    }

    @Override
    public void close() {
        flush();
    }
}
