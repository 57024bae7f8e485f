package java.security;

import barebean.internal.security.Chain;

public class SecureClassLoader extends ClassLoader {
    static {
        registerAsParallelCapable();
    }

    private Chain<CodeSource, ProtectionDomain> domains;

    protected SecureClassLoader() {}

    protected SecureClassLoader(ClassLoader parent) {
        super(parent);
    }

    protected SecureClassLoader(String name, ClassLoader parent) {
        super(name, parent);
    }

    protected final Class<?> defineClass(String name, byte[] bytes, int offset, int length, CodeSource source) {
        return defineClass(name, bytes, offset, length, source == null ? null : domainOf(source));
    }

    protected PermissionCollection getPermissions(CodeSource source) {
        return new Permissions();
    }

    private synchronized ProtectionDomain domainOf(CodeSource source) {
        ProtectionDomain domain = Chain.find(domains, source);
        if (domain == null) {
            domain = new ProtectionDomain(source, getPermissions(source), this, null);
            domains = new Chain<>(source, domain, domains);
        }
        return domain;
    }
}
