package java.lang;

import barebean.internal.Guard;
import barebean.internal.reflect.Annotations;
import barebean.internal.reflect.ClassViews;
import barebean.internal.reflect.Declaration;
import barebean.internal.reflect.Detail;
import barebean.internal.reflect.Members;
import barebean.internal.reflect.Nesting;
import barebean.internal.reflect.Raw;
import barebean.internal.reflect.Signature;
import barebean.internal.security.Domains;
import barebean.vm.Frames;
import barebean.vm.Vm;
import java.io.InputStream;
import java.io.Serializable;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.net.URL;
import java.security.ProtectionDomain;

/** An instance is the VM's own constant record of the class, so there can be no instance fields. */
@SuppressWarnings("serial")
public final class Class<T> implements Serializable, GenericDeclaration, Type, AnnotatedElement {
    private static final int INTERFACE = 0x0200;
    private static final int SYNTHETIC = 0x1000;
    private static final int ANNOTATION = 0x2000;
    private static final int ENUM = 0x4000;

    private Class() {}

    public static Class<?> forName(String name) throws ClassNotFoundException {
        return forName(name, true, Frames.caller().getClassLoader());
    }

    public static Class<?> forName(String name, boolean initialize, ClassLoader loader)
            throws ClassNotFoundException {
        if (Vm.manager != null) {
            Guard.checkNamedLoader(Frames.caller(), loader);
        }
        Class<?> found = name.startsWith("[") ? arrayForName(name, loader) : ClassLoader.find(loader, name);
        if (found == null) {
            throw new ClassNotFoundException(name);
        }
        if (initialize) {
            found.initialize();
        }
        return found;
    }

    private static Class<?> arrayForName(String name, ClassLoader loader) throws ClassNotFoundException {
        int dimensions = 1;
        while (name.startsWith("[", dimensions)) {
            dimensions++;
        }
        if (dimensions > 255 || !name.startsWith("L", dimensions) || !name.endsWith(";")) {
            return ClassLoader.findBuiltIn(name, false);
        }
        String element = name.substring(dimensions + 1, name.length() - 1);
        Class<?> type = element.startsWith("[") ? null : forName(element, false, loader);
        for (; type != null && dimensions > 0; dimensions--) {
            type = type.arrayType();
        }
        return type;
    }

    public native String getName();

    public String toString() {
        return (isInterface() ? "interface " : isPrimitive() ? "" : "class ").concat(getName());
    }

    public String getSimpleName() {
        return isArray() ? getComponentType().getSimpleName().concat("[]") : simpleName();
    }

    public String getTypeName() {
        return isArray() ? getComponentType().getTypeName().concat("[]") : getName();
    }

    public String getCanonicalName() {
        if (isArray()) {
            String element = getComponentType().getCanonicalName();
            return element == null ? null : element.concat("[]");
        }
        if (isAnonymousClass() || isLocalClass()) {
            return null;
        }
        if (!isNested()) {
            return getName();
        }
        String outer = getDeclaringClass().getCanonicalName();
        return outer == null ? null : outer + "." + simpleName();
    }

    public String descriptorString() {
        return isArray()        ? getName().replace('.', '/')
                : isPrimitive() ? String.valueOf(kind())
                                : "L" + getName().replace('.', '/') + ";";
    }

    public String getPackageName() {
        if (isArray()) {
            return getComponentType().getPackageName();
        }
        String name = getName();
        return isPrimitive() ? "java.lang" : name.substring(0, Math.max(name.lastIndexOf('.'), 0));
    }

    public Package getPackage() {
        return kind() == 'L' ? ClassLoader.packageOf(this) : null;
    }

    public native int getModifiers();

    public boolean isInterface() {
        return (getModifiers() & INTERFACE) != 0;
    }

    public boolean isAnnotation() {
        return (getModifiers() & ANNOTATION) != 0;
    }

    public boolean isSynthetic() {
        return (getModifiers() & SYNTHETIC) != 0;
    }

    public boolean isEnum() {
        return (getModifiers() & ENUM) != 0 && getSuperclass() == Enum.class;
    }

    public boolean isRecord() {
        return getSuperclass() == Record.class;
    }

    public native boolean isSealed();

    public boolean isArray() {
        return kind() == '[';
    }

    public boolean isPrimitive() {
        return kind() != 'L' && kind() != '[';
    }

    public boolean isAnonymousClass() {
        return isNested() && simpleName().isEmpty();
    }

    public boolean isLocalClass() {
        return isNested() && !isMemberClass() && !isAnonymousClass();
    }

    public boolean isMemberClass() {
        return isNested() && !isAnonymousClass() && nestingPrefix().endsWith("$");
    }

    public Class<?> getDeclaringClass() {
        if (!isMemberClass()) {
            return null;
        }
        String prefix = nestingPrefix();
        String outer = prefix.substring(0, prefix.lastIndexOf('$'));
        return Raw.type(this, "L" + outer.replace('.', '/') + ";");
    }

    public Class<?> getEnclosingClass() {
        return isMemberClass() ? getDeclaringClass() : Nesting.enclosingClass(this);
    }

    public Method getEnclosingMethod() {
        return Nesting.enclosingMethod(Frames.caller(), this);
    }

    public Constructor<?> getEnclosingConstructor() {
        return Nesting.enclosingConstructor(Frames.caller(), this);
    }

    public Class<?>[] getClasses() {
        return Nesting.publicMemberClasses(this);
    }

    public Class<?>[] getDeclaredClasses() {
        Guard.checkDeclaredMembers(Frames.caller(), this);
        return Detail.classes(Detail.memberClasses(this));
    }

    public Class<?> getNestHost() {
        return Nesting.host(this);
    }

    public Class<?>[] getNestMembers() {
        return Nesting.nest(this);
    }

    public boolean isNestmateOf(Class<?> other) {
        return Nesting.areMates(this, other);
    }

    public Class<?>[] getPermittedSubclasses() {
        return isSealed() ? Detail.classes(Detail.permitted(this)) : null;
    }

    public boolean isHidden() {
        return Raw.isHidden(this);
    }

    public Field[] getFields() {
        return Members.fields(this, Members.PUBLIC);
    }

    public Method[] getMethods() {
        return Members.methods(this, Members.PUBLIC);
    }

    public Constructor<?>[] getConstructors() {
        return Members.constructors(this, Members.PUBLIC);
    }

    public Field getField(String name) throws NoSuchFieldException {
        return Members.field(this, Members.PUBLIC, name);
    }

    public Method getMethod(String name, Class<?>... parameters) throws NoSuchMethodException {
        return Members.method(this, Members.PUBLIC, name, parameters);
    }

    public Constructor<T> getConstructor(Class<?>... parameters) throws NoSuchMethodException {
        return Members.constructor(this, Members.PUBLIC, parameters);
    }

    public Field[] getDeclaredFields() {
        Guard.checkDeclaredMembers(Frames.caller(), this);
        return Members.fields(this, Members.DECLARED);
    }

    public Method[] getDeclaredMethods() {
        Guard.checkDeclaredMembers(Frames.caller(), this);
        return Members.methods(this, Members.DECLARED);
    }

    public Constructor<?>[] getDeclaredConstructors() {
        Guard.checkDeclaredMembers(Frames.caller(), this);
        return Members.constructors(this, Members.DECLARED);
    }

    public Field getDeclaredField(String name) throws NoSuchFieldException {
        Guard.checkDeclaredMembers(Frames.caller(), this);
        return Members.field(this, Members.DECLARED, name);
    }

    public Method getDeclaredMethod(String name, Class<?>... parameters) throws NoSuchMethodException {
        Guard.checkDeclaredMembers(Frames.caller(), this);
        return Members.method(this, Members.DECLARED, name, parameters);
    }

    public Constructor<T> getDeclaredConstructor(Class<?>... parameters) throws NoSuchMethodException {
        Guard.checkDeclaredMembers(Frames.caller(), this);
        return Members.constructor(this, Members.DECLARED, parameters);
    }

    @Deprecated
    public T newInstance() throws InstantiationException, IllegalAccessException {
        return ClassViews.newInstance(Frames.caller(), this);
    }

    public RecordComponent[] getRecordComponents() {
        Guard.checkDeclaredMembers(Frames.caller(), this);
        return ClassViews.recordComponents(this);
    }

    public TypeVariable<Class<T>>[] getTypeParameters() {
        return Signature.variables(Declaration.of(this), this);
    }

    public Type getGenericSuperclass() {
        return ClassViews.genericSuperclass(this);
    }

    public Type[] getGenericInterfaces() {
        return ClassViews.genericInterfaces(this);
    }

    public String toGenericString() {
        return ClassViews.genericString(this);
    }

    public <A extends Annotation> A getAnnotation(Class<A> type) {
        return Annotations.find(getAnnotations(), type);
    }

    public Annotation[] getAnnotations() {
        return Annotations.present(this);
    }

    public Annotation[] getDeclaredAnnotations() {
        return Annotations.declared(Declaration.of(this));
    }

    public native Class<? super T> getSuperclass();

    public Class<?>[] getInterfaces() {
        if (isArray()) {
            return new Class<?>[] {Cloneable.class, Serializable.class};
        }
        Class<?>[] interfaces = new Class<?>[ interfaceCount() ];
        for (int i = 0; i < interfaces.length; i++) {
            interfaces[i] = interfaceAt(i);
        }
        return interfaces;
    }

    public native Class<?> getComponentType();

    public Class<?> componentType() {
        return getComponentType();
    }

    public Class<?> arrayType() {
        return Array.newInstance(this, 0).getClass();
    }

    public native boolean isInstance(Object object);

    public native boolean isAssignableFrom(Class<?> other) throws NullPointerException;

    @SuppressWarnings("unchecked")
    public T cast(Object object) {
        if (object != null && !isInstance(object)) {
            throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
        }
        return (T) object;
    }

    @SuppressWarnings("unchecked")
    public <U> Class<? extends U> asSubclass(Class<U> type) {
        if (!type.isAssignableFrom(this)) {
            throw new ClassCastException(toString());
        }
        return (Class<? extends U>) this;
    }

    @SuppressWarnings("unchecked")
    public T[] getEnumConstants() {
        return isEnum() ? (T[]) enumValues() : null;
    }

    /** With -ea, assertions are on in every class but the library's. */
    public native boolean desiredAssertionStatus();

    public ClassLoader getClassLoader() {
        ClassLoader loader = ClassLoader.of(this);
        return Vm.manager == null ? loader : Guard.checkLoader(Frames.caller(), loader);
    }

    public ProtectionDomain getProtectionDomain() {
        return Domains.shown(this);
    }

    public InputStream getResourceAsStream(String name) {
        return resourceLoader().getResourceAsStream(resourcePath(name));
    }

    public URL getResource(String name) {
        return resourceLoader().getResource(resourcePath(name));
    }

    private ClassLoader resourceLoader() {
        ClassLoader loader = getClassLoader();
        return loader != null ? loader : ClassLoader.getPlatformClassLoader();
    }

    private String resourcePath(String name) {
        String directory = getPackageName().replace('.', '/');
        return name.startsWith("/") ? name.substring(1) : directory.isEmpty() ? name : directory + "/" + name;
    }

    /** The class of a primitive type or of void, from its letter in a descriptor. */
    static native <T> Class<T> primitive(char letter);

    native String methodName(int index);

    native String sourceFile();

    private boolean isNested() {
        return kind() == 'L' && nestingPrefix().indexOf('$', getPackageName().length()) >= 0;
    }

    /** The name without the simple name at its end. */
    private String nestingPrefix() {
        String name = getName();
        return name.substring(0, name.length() - simpleName().length());
    }

    /** 'L' for a class or an interface, '[' for an array, and otherwise a primitive's letter. */
    private native char kind();

    private native String simpleName();

    private native int interfaceCount();

    private native Class<?> interfaceAt(int index);

    private native void initialize();

    /** Calls the enum's values(). */
    private native Object enumValues();
}
