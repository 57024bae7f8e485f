package barebean.internal.reflect;

import java.lang.reflect.Method;

/** Makes proxies, whose classes the VM writes (vm/front/lower/proxy.h), and finds the methods that they stand for. */
public final class Proxies {
    private static final int MOST_INTERFACES = 255;

    private Proxies() {}

    /** Checks the interfaces, which the caller must own. */
    public static Class<?> classOf(ClassLoader loader, Class<?>[] interfaces) {
        if (interfaces.length > MOST_INTERFACES) {
            throw new IllegalArgumentException("interface limit exceeded: " + interfaces.length);
        }
        Class<?> host = Object.class;
        for (int i = 0; i < interfaces.length; i++) {
            Class<?> type = interfaces[i];
            if (!type.isInterface() || type.isSealed()) {
                throw new IllegalArgumentException(
                        type.getName() + (type.isInterface() ? " is a sealed interface" : " is not an interface"));
            }
            if (!isVisible(type, loader)) {
                throw new IllegalArgumentException(
                        type.getName() + " referenced from a method is not visible from class loader");
            }
            for (int j = 0; j < i; j++) {
                if (interfaces[j] == type) {
                    throw new IllegalArgumentException("repeated interface: " + type.getName());
                }
            }
            if (!Raw.isPublic(type) && !Raw.isPublic(host) && !Raw.inSamePackage(type, host)) {
                throw new IllegalArgumentException("non-public interfaces from different packages");
            }
            if (i == 0 || !Raw.isPublic(type) || Raw.isPublic(host) && !isVisible(type, host.getClassLoader())) {
                host = type;
            }
        }
        for (Class<?> type : interfaces) {
            if (!isVisible(type, host.getClassLoader())) {
                throw new IllegalArgumentException(
                        type.getName() + " is not visible from the class loader of " + host.getName());
            }
        }
        Class<?> proxyClass = Raw.proxyClass(host, interfaces);
        if (proxyClass == null) {
            throw Omissions.ofProxy(interfaces);
        }
        return proxyClass;
    }

    /** An instance whose handler is still to be set. */
    public static Object allocate(Class<?> proxyClass) {
        return Raw.allocate(proxyClass);
    }

    /** Object's method, or that of the first interface that has one. */
    public static Method method(Class<?> proxyClass, String name, String descriptor) {
        Declaration found = Members.inherited(Object.class, name, descriptor);
        for (Class<?> type : proxyClass.getInterfaces()) {
            found = found != null ? found : Members.inherited(type, name, descriptor);
        }
        if (found == null) {
            throw Omissions.ofProxy(proxyClass.getInterfaces());
        }
        return new Method(found);
    }

    /** Whether every interface that has the method lets it throw this. */
    public static boolean mayThrow(Class<?> proxyClass, String name, String descriptor, Throwable thrown) {
        for (Class<?> type : proxyClass.getInterfaces()) {
            Declaration method = Members.inherited(type, name, descriptor);
            if (method != null && !declares(method, thrown)) {
                return false;
            }
        }
        return Members.inherited(Object.class, name, descriptor) == null;
    }

    private static boolean declares(Declaration method, Throwable thrown) {
        for (Class<?> type : Detail.classes(Detail.exceptions(method))) {
            if (type.isInstance(thrown)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isVisible(Class<?> type, ClassLoader loader) {
        try {
            return (!Raw.isLibrary(type) || Access.isExported(type))
                    && (type.getClassLoader() == loader || Class.forName(type.getName(), false, loader) == type);
        } catch (ClassNotFoundException missing) {
            return false;
        }
    }
}
