package java.security;

public interface PrivateKey extends Key {}
