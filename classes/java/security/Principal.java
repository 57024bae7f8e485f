package java.security;

public interface Principal {
    String getName();
}
