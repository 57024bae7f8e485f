package barebean.internal.reflect;

import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.GenericSignatureFormatError;
import java.lang.reflect.Member;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.List;

/** Reads a generic signature (JVMS 4.7.9.1), front to back. */
public final class Signature {
    private final String text;
    private final GenericDeclaration scope;
    private int position;

    public Signature(String text, GenericDeclaration scope) {
        this.text = text;
        this.scope = scope;
    }

    /** Null if the declaration is not generic. The scope is the nearest that can declare type variables. */
    public static Signature of(Declaration declaration, GenericDeclaration scope) {
        Detail detail = Detail.signature(declaration);
        return detail == null ? null : new Signature(detail.text(), scope);
    }

    @SuppressWarnings("unchecked")
    public static <D extends GenericDeclaration> TypeVariable<D>[] variables(Declaration declaration, D scope) {
        Signature signature = of(declaration, scope);
        List<TypeVariable<?>> variables = signature == null ? new ArrayList<>() : signature.readVariables();
        return (TypeVariable<D>[]) variables.toArray(new TypeVariable<?>[variables.size()]);
    }

    /** A class's superclass, and then its interfaces. */
    public Type[] supertypes() {
        readVariables();
        List<Type> types = new ArrayList<>();
        while (position < text.length()) {
            types.add(type());
        }
        return toArray(types);
    }

    public Type[] parameters() {
        readVariables();
        expect('(');
        return typesUpTo(')');
    }

    public Type result() {
        parameters();
        return type();
    }

    /** Empty unless some exception is generic. */
    public Type[] exceptions() {
        result();
        List<Type> types = new ArrayList<>();
        while (accept('^')) {
            types.add(type());
        }
        return toArray(types);
    }

    public Type type() {
        char letter = next();
        if (letter == 'L') {
            return classType();
        } else if (letter == 'T') {
            String name = identifier();
            expect(';');
            return variable(name);
        } else if (letter == '[') {
            Type component = type();
            return component instanceof Class<?> plain ? Array.newInstance(plain, 0).getClass()
                    : new GenericTypes.ArrayOf(component);
        } else if (letter == '*' || letter == '+' || letter == '-') {
            Type bound = letter == '*' ? Object.class : type();
            return new GenericTypes.Wildcard(letter == '-' ? Object.class : bound, letter == '-' ? bound : null);
        }
        return load(String.valueOf(letter), text);
    }

    /** The bounds of a variable, which are read only on demand because they may name it. */
    Type[] boundsAt(int start) {
        position = start;
        List<Type> bounds = new ArrayList<>();
        while (accept(':')) {
            if (!text.startsWith(":", position)) {
                bounds.add(type());
            }
        }
        return toArray(bounds);
    }

    private List<TypeVariable<?>> readVariables() {
        List<TypeVariable<?>> variables = new ArrayList<>();
        if (accept('<')) {
            do {
                String name = identifier();
                variables.add(new GenericTypes.Variable<>(scope, name, text, position));
                while (accept(':')) {
                    skipBound();
                }
            } while (!accept('>'));
        }
        return variables;
    }

    private void skipBound() {
        boolean isDone = text.startsWith(":", position);
        while (!isDone && accept('[')) {
            isDone = "LT[".indexOf(text.charAt(position)) < 0 && next() != 0;
        }
        for (int depth = 0; !isDone;) {
            char letter = next();
            depth += letter == '<' ? 1 : letter == '>' ? -1 : 0;
            isDone = letter == ';' && depth == 0;
        }
    }

    private Type classType() {
        Type type = null;
        String name = "";
        do {
            name = type == null ? identifier() : name + "$" + identifier();
            Class<?> raw = load("L" + name + ";", name.replace('/', '.'));
            Type[] arguments = accept('<') ? typesUpTo('>') : new Type[0];
            boolean hasGenericOwner = type != null && !(type instanceof Class);
            type = arguments.length == 0 && !hasGenericOwner ? raw
                    : new GenericTypes.Parameterized(raw, hasGenericOwner ? type : raw.getDeclaringClass(), arguments);
        } while (accept('.'));
        expect(';');
        return type;
    }

    private Type[] typesUpTo(char end) {
        List<Type> types = new ArrayList<>();
        while (!accept(end)) {
            types.add(type());
        }
        return toArray(types);
    }

    private Type variable(String name) {
        for (GenericDeclaration each = scope; each != null; each = around(each)) {
            for (TypeVariable<?> variable : each.getTypeParameters()) {
                if (variable.getName().equals(name)) {
                    return variable;
                }
            }
        }
        throw new TypeNotPresentException(name, null);
    }

    private static GenericDeclaration around(GenericDeclaration declaration) {
        if (!(declaration instanceof Class<?> type)) {
            return ((Member) declaration).getDeclaringClass();
        }
        Executable executable = Nesting.enclosingExecutable(type, type);
        return executable != null ? executable : type.getEnclosingClass();
    }

    private Class<?> load(String descriptor, String name) {
        try {
            return Detail.load(scope instanceof Class<?> type ? type : ((Member) scope).getDeclaringClass(), descriptor);
        } catch (NoClassDefFoundError missing) {
            throw new TypeNotPresentException(name, missing);
        }
    }

    private String identifier() {
        int start = position;
        while (".;<>:".indexOf(next()) < 0) {
            // The delimiter ends the name.
        }
        if (--position == start) {
            throw malformed();
        }
        return text.substring(start, position);
    }

    private char next() {
        if (position == text.length()) {
            throw malformed();
        }
        return text.charAt(position++);
    }

    private boolean accept(char wanted) {
        boolean isNext = position < text.length() && text.charAt(position) == wanted;
        position += isNext ? 1 : 0;
        return isNext;
    }

    private void expect(char wanted) {
        if (!accept(wanted)) {
            throw malformed();
        }
    }

    private Error malformed() {
        return new GenericSignatureFormatError("Signature Parse error: " + text);
    }

    private static Type[] toArray(List<Type> types) {
        return types.toArray(new Type[types.size()]);
    }
}
