import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Generic signatures of classes, fields and methods. */
public class Generics {
    abstract static class Token<T> {
        Type captured() {
            return ((ParameterizedType) getClass().getGenericSuperclass()).getActualTypeArguments()[0];
        }
    }

    static class OnlyInASignature {}

    abstract static class Outer<L extends Comparable<L> & Cloneable, T extends L> extends Token<T[]>
            implements Supplier<List<? super L>>, Runnable {
        class Inner<I> {
            Map<L, I> both;
        }

        int plain;
        T variable;
        T[][] array;
        List<int[]> ofArrays;
        Map.Entry<? extends Number, ?> entry;
        Outer<L, T>.Inner<OnlyInASignature> inner;

        abstract <E extends Exception, U> List<U> convert(long count, T[] from, U[] rest) throws E, InterruptedException;
    }

    static String dissect(Type type) {
        if (type instanceof ParameterizedType p) {
            return p.getRawType() + " of " + Arrays.toString(p.getActualTypeArguments()) + " in " + p.getOwnerType();
        } else if (type instanceof TypeVariable<?> v) {
            return v.getName() + " of " + v.getGenericDeclaration() + " below " + Arrays.toString(v.getBounds());
        } else if (type instanceof WildcardType w) {
            return Arrays.toString(w.getLowerBounds()) + " to " + Arrays.toString(w.getUpperBounds());
        }
        return type instanceof GenericArrayType a ? "array of " + dissect(a.getGenericComponentType()) : type.toString();
    }

    static <M> Type local() {
        return new Token<M>() {}.captured();
    }

    public static void main(String[] args) throws Exception {
        System.out.println(Outer.class.toGenericString() + " " + Outer.class.getGenericSuperclass() + " "
                + Arrays.toString(Outer.class.getGenericInterfaces()));
        for (TypeVariable<?> variable : Outer.class.getTypeParameters()) {
            System.out.println(dissect(variable));
        }
        for (Field field : Outer.class.getDeclaredFields()) {
            Type type = field.getGenericType();
            Type again = Outer.class.getDeclaredField(field.getName()).getGenericType();
            System.out.println(field.toGenericString() + ": " + dissect(type) + " " + type.equals(again) + " "
                    + (type.hashCode() == again.hashCode()));
        }
        Type both = Outer.Inner.class.getDeclaredField("both").getGenericType();
        Type entry = Outer.class.getDeclaredField("entry").getGenericType();
        for (Type type : new Type[] {both, entry}) {
            for (Type argument : ((ParameterizedType) type).getActualTypeArguments()) {
                System.out.println(dissect(argument));
            }
        }
        Method convert = Outer.class.getDeclaredMethod("convert", long.class, Comparable[].class, Object[].class);
        System.out.println(convert.toGenericString() + " " + convert.getParameters()[1]);
        System.out.println(dissect(convert.getGenericExceptionTypes()[0]));
        System.out.println(new Token<Map<String, List<OnlyInASignature[]>>>() {}.captured() + " " + dissect(local()));
        System.out.println(Generics.class.getGenericSuperclass() + " " + Generics.class.getTypeParameters().length + " "
                + Arrays.toString(List.class.getTypeParameters()) + " " + Runnable.class.getGenericSuperclass());
    }
}
