package javax.net.ssl;

public interface KeyManager {}
