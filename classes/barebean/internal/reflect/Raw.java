package barebean.internal.reflect;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;

/** The VM's unchecked view of classes. A class numbers its methods from 0, and goes on with its fields. */
public final class Raw {
    private Raw() {}

    /** Also links the class. */
    static native int methodCount(Class<?> type);

    static native int fieldCount(Class<?> type);

    /** Returns -1 for a member that reflection does not show. */
    static native int access(Class<?> type, int member);

    static native String name(Class<?> type, int member);

    static native String descriptor(Class<?> type, int member);

    static native boolean haveSameSignature(Class<?> type, int method, Class<?> otherType, int otherMethod);

    /** Whether the class is public to the JVM, whatever the source's modifiers were. */
    public static native boolean isPublic(Class<?> type);

    public static native boolean isHidden(Class<?> type);

    public static native boolean isLibrary(Class<?> type);

    public static native boolean inSamePackage(Class<?> one, Class<?> other);

    /** Loads the class of a well-formed descriptor, as the code of {@code context} would. */
    public static native Class<?> type(Class<?> context, String descriptor) throws NoClassDefFoundError;

    /** Returns null if there is no such detail. */
    static native byte[] detail(Class<?> type, int member, int kind);

    static native String text(byte[] detail, int start, int length);

    /** The Visibility of vm/model/omitted.h with which the linker left this out of the class, or 0. */
    static native int omitted(Class<?> type, String what);

    /** Throws if the image shows the method or constructor, and lacks what a call of it needs. */
    static native void checkCallable(Class<?> type, int member, Object receiver);

    static native void initialize(Class<?> type) throws NoClassDefFoundError;

    /** Runs no constructor. */
    static native Object allocate(Class<?> type) throws NoClassDefFoundError;

    /** Each primitive argument must be in the box of its own type. */
    static native Object callForReference(Class<?> type, int member, Object receiver, Object[] arguments)
            throws AbstractMethodError, IncompatibleClassChangeError;

    static native int callForWord(Class<?> type, int member, Object receiver, Object[] arguments);

    static native long callForLong(Class<?> type, int member, Object receiver, Object[] arguments);

    static native Object getReference(Class<?> type, int member, Object target) throws NoClassDefFoundError;

    static native void setReference(Class<?> type, int member, Object target, Object value);

    static native long getBits(Class<?> type, int member, Object target);

    static native void setBits(Class<?> type, int member, Object target, long bits);

    /** The proxy class of the interfaces, in the package and loader of {@code host}; null if sealed without it. */
    static native Class<?> proxyClass(Class<?> host, Class<?>[] interfaces) throws IllegalArgumentException;

    /** These reach Proxy's protected field. */
    static native InvocationHandler handler(Proxy proxy);

    static native void setHandler(Proxy proxy, InvocationHandler handler);
}
