package java.lang.reflect;

import barebean.internal.Guard;
import barebean.internal.reflect.Access;
import barebean.internal.reflect.Annotations;
import barebean.internal.reflect.Declaration;
import barebean.vm.Frames;
import java.lang.annotation.Annotation;
import java.util.Objects;

public class AccessibleObject implements AnnotatedElement {
    static final int SYNTHETIC = 0x1000;

    /** Null in a program's own subclass. */
    final Declaration declaration;
    boolean isOpen;

    @Deprecated
    protected AccessibleObject() {
        declaration = null;
    }

    AccessibleObject(Declaration declaration) {
        this.declaration = Objects.requireNonNull(declaration);
    }

    public static void setAccessible(AccessibleObject[] objects, boolean flag) {
        Guard.checkReflection();
        AccessibleObject[] copy = objects.clone();
        for (int i = 0; flag && i < copy.length; i++) {
            copy[i].checkCanOpen(Frames.caller());
        }
        for (AccessibleObject object : copy) {
            object.isOpen = flag;
        }
    }

    public void setAccessible(boolean flag) {
        Guard.checkReflection();
        if (flag) {
            checkCanOpen(Frames.caller());
        }
        isOpen = flag;
    }

    public final boolean trySetAccessible() {
        Guard.checkReflection();
        isOpen = isOpen || declaration == null || Access.canOpen(Frames.caller(), declaration);
        return isOpen;
    }

    @Deprecated
    public boolean isAccessible() {
        return isOpen;
    }

    public final boolean canAccess(Object target) {
        if (declaration == null) {
            return isOpen;
        }
        boolean isConstructor = this instanceof Constructor;
        if (isConstructor || declaration.isStatic()) {
            if (target != null) {
                throw new IllegalArgumentException("non-null object for " + this);
            }
        } else if (!declaration.owner.isInstance(target)) {
            throw new IllegalArgumentException(target == null ? "null object for " + this
                    : "object is not an instance of " + declaration.owner.getName());
        }
        Class<?> through = isConstructor ? declaration.owner : target == null ? null : target.getClass();
        return isOpen || Access.isAllowed(Frames.caller(), declaration, through);
    }

    public <T extends Annotation> T getAnnotation(Class<T> type) {
        return Annotations.find(getDeclaredAnnotations(), type);
    }

    public Annotation[] getAnnotations() {
        return getDeclaredAnnotations();
    }

    public Annotation[] getDeclaredAnnotations() {
        return Annotations.declared(declaration);
    }

    /** For a field or a method. A target of null is a NullPointerException, unless the member is static. */
    final void checkAccess(Class<?> caller, Object target) throws IllegalAccessException {
        Class<?> through = declaration.isStatic() ? null : target.getClass();
        if (!isOpen) {
            Access.check(caller, declaration, through);
        }
    }

    final boolean isSameMember(Object other) {
        return other instanceof AccessibleObject that && that.declaration != null
                && declaration.owner == that.declaration.owner && declaration.number == that.declaration.number;
    }

    private void checkCanOpen(Class<?> caller) {
        if (declaration != null && !Access.canOpen(caller, declaration)) {
            throw new InaccessibleObjectException(
                    "Unable to make " + declaration + " accessible: the class library is not open to reflection");
        }
    }
}
