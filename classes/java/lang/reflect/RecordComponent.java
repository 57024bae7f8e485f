package java.lang.reflect;

import barebean.internal.reflect.Annotations;
import barebean.internal.reflect.Declaration;
import barebean.internal.reflect.Detail;
import barebean.internal.reflect.Members;
import barebean.internal.reflect.Signature;
import java.lang.annotation.Annotation;

public final class RecordComponent implements AnnotatedElement {
    private final Declaration record;
    private final int index;
    private final int count;
    private final String name;
    private final String descriptor;
    private final String signature;

    /** For the class library, since nothing else has a Detail. It reads the next of {@code count} components. */
    @SuppressWarnings("exports")
    public RecordComponent(Class<?> record, int index, int count, Detail components) {
        this.record = Declaration.of(record);
        this.index = index;
        this.count = count;
        name = components.text();
        descriptor = components.text();
        signature = components.text();
    }

    public Class<?> getDeclaringRecord() {
        return record.owner;
    }

    public String getName() {
        return name;
    }

    public Class<?> getType() {
        return Detail.load(record.owner, descriptor);
    }

    public String getGenericSignature() {
        return signature.isEmpty() ? null : signature;
    }

    public Type getGenericType() {
        return signature.isEmpty() ? getType() : new Signature(signature, record.owner).type();
    }

    public Method getAccessor() {
        Declaration accessor = Members.declared(record.owner, name, "()".concat(descriptor));
        return accessor == null ? null : new Method(accessor);
    }

    public Annotation[] getDeclaredAnnotations() {
        return Annotations.ofParts(record, count)[index];
    }

    public <T extends Annotation> T getAnnotation(Class<T> type) {
        return getDeclaredAnnotation(type);
    }

    public Annotation[] getAnnotations() {
        return getDeclaredAnnotations();
    }

    public String toString() {
        return getType().getTypeName() + " " + name;
    }
}
