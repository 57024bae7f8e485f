package java.security;

public interface PublicKey extends Key {}
