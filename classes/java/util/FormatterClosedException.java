package java.util;

@SuppressWarnings("serial")
public class FormatterClosedException extends IllegalStateException {
    public FormatterClosedException() {}
}
