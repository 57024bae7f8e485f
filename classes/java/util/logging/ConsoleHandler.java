package java.util.logging;

public class ConsoleHandler extends StreamHandler {
    public ConsoleHandler() {
        setOutputStream(System.err);
    }

    @Override
    public void close() {
        flush();
    }
}
