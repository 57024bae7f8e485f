package java.lang;

@SuppressWarnings("serial")
public class UnknownError extends VirtualMachineError {
    public UnknownError() {}

    public UnknownError(String message) {
        super(message);
    }
}
