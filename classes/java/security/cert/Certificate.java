package java.security.cert;

/** There are no certificates. The class exists so that the constructor of CodeSource links. */
public abstract class Certificate {
    private Certificate() {}
}
