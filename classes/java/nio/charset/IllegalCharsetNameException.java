package java.nio.charset;

@SuppressWarnings("serial")
public class IllegalCharsetNameException extends IllegalArgumentException {
    public IllegalCharsetNameException(String name) {
        super(String.valueOf(name));
    }

    public String getCharsetName() {
        return getMessage();
    }
}
