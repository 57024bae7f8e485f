package barebean.internal.reflect;

import java.lang.annotation.Annotation;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.Objects;

/** The types that are not classes. Each but a variable equals other implementations of its interface. */
public final class GenericTypes {
    private GenericTypes() {}

    public static String join(Type[] types, String separator) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < types.length; i++) {
            text.append(i == 0 ? "" : separator).append(types[i].getTypeName());
        }
        return text.toString();
    }

    /** Such as {@code <K,V extends java.lang.Number>}; empty if there are no variables. */
    public static String declare(TypeVariable<?>[] variables) {
        StringBuilder text = new StringBuilder();
        for (TypeVariable<?> variable : variables) {
            text.append(text.length() == 0 ? '<' : ',').append(variable.getName());
            Type[] bounds = variable.getBounds();
            if (bounds.length != 1 || bounds[0] != Object.class) {
                text.append(" extends ").append(join(bounds, " & "));
            }
        }
        return variables.length == 0 ? "" : text.append('>').toString();
    }

    static final class Parameterized implements ParameterizedType {
        private final Class<?> raw;
        private final Type owner;
        private final Type[] arguments;

        Parameterized(Class<?> raw, Type owner, Type[] arguments) {
            this.raw = raw;
            this.owner = owner;
            this.arguments = arguments;
        }

        public Type[] getActualTypeArguments() {
            return arguments.clone();
        }

        public Type getRawType() {
            return raw;
        }

        public Type getOwnerType() {
            return owner;
        }

        public boolean equals(Object other) {
            return other instanceof ParameterizedType that && raw == that.getRawType()
                    && Objects.equals(owner, that.getOwnerType())
                    && Arrays.equals(arguments, that.getActualTypeArguments());
        }

        public int hashCode() {
            return Arrays.hashCode(arguments) ^ Objects.hashCode(owner) ^ raw.hashCode();
        }

        public String toString() {
            String name = owner == null ? raw.getName() : owner.getTypeName() + "$" + raw.getSimpleName();
            return arguments.length == 0 ? name : name + "<" + join(arguments, ", ") + ">";
        }
    }

    static final class ArrayOf implements GenericArrayType {
        private final Type component;

        ArrayOf(Type component) {
            this.component = component;
        }

        public Type getGenericComponentType() {
            return component;
        }

        public boolean equals(Object other) {
            return other instanceof GenericArrayType that && component.equals(that.getGenericComponentType());
        }

        public int hashCode() {
            return component.hashCode();
        }

        public String toString() {
            return component.getTypeName() + "[]";
        }
    }

    static final class Wildcard implements WildcardType {
        private final Type upper;
        /** Or null. */
        private final Type lower;

        Wildcard(Type upper, Type lower) {
            this.upper = upper;
            this.lower = lower;
        }

        public Type[] getUpperBounds() {
            return new Type[] {upper};
        }

        public Type[] getLowerBounds() {
            return lower == null ? new Type[0] : new Type[] {lower};
        }

        public boolean equals(Object other) {
            return other instanceof WildcardType that && Arrays.equals(getUpperBounds(), that.getUpperBounds())
                    && Arrays.equals(getLowerBounds(), that.getLowerBounds());
        }

        public int hashCode() {
            return Arrays.hashCode(getLowerBounds()) ^ Arrays.hashCode(getUpperBounds());
        }

        public String toString() {
            return lower != null ? "? super " + lower.getTypeName()
                    : upper == Object.class ? "?" : "? extends " + upper.getTypeName();
        }
    }

    static final class Variable<D extends GenericDeclaration> implements TypeVariable<D> {
        private final D declaration;
        private final String name;
        private final String signature;
        private final int boundsStart;

        Variable(D declaration, String name, String signature, int boundsStart) {
            this.declaration = declaration;
            this.name = name;
            this.signature = signature;
            this.boundsStart = boundsStart;
        }

        public Type[] getBounds() {
            return new Signature(signature, declaration).boundsAt(boundsStart);
        }

        public D getGenericDeclaration() {
            return declaration;
        }

        public String getName() {
            return name;
        }

        /** Type annotations are not read. */
        public Annotation[] getDeclaredAnnotations() {
            return new Annotation[0];
        }

        public Annotation[] getAnnotations() {
            return getDeclaredAnnotations();
        }

        public <T extends Annotation> T getAnnotation(Class<T> type) {
            return getDeclaredAnnotation(type);
        }

        public boolean equals(Object other) {
            return other instanceof Variable<?> that && declaration.equals(that.declaration) && name.equals(that.name);
        }

        public int hashCode() {
            return declaration.hashCode() ^ name.hashCode();
        }

        public String toString() {
            return name;
        }
    }
}
