import java.io.IOException;
import java.io.Serializable;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;

/** Modifiers, nesting, inheritance of methods, enums, records and sealed classes. */
public class Structure {
    public interface Named {
        String name();

        default int rank() {
            return 0;
        }

        static void helper() {}
    }

    interface Ranked extends Named {
        default int rank() {
            return 1;
        }
    }

    interface Titled {
        String name();
    }

    interface Both extends Named, Ranked, Titled {}

    public abstract static class Base implements Named, Comparable<Base> {
        public static class Inherited {}

        protected Base(int first, String... rest) throws IOException, InterruptedException {}

        public static synchronized void utility() {}

        public int compareTo(Base other) {
            return 0;
        }

        protected abstract long[][] work(double amount) throws Exception;
    }

    private abstract class Derived extends Base implements Both {
        Derived() throws Exception {
            super(1);
        }

        public final String name() {
            return "derived";
        }
    }

    enum Planet {
        SMALL,
        LARGE {
            @Override
            public String toString() {
                return "large";
            }
        }
    }

    sealed interface Shape extends Serializable permits Circle, Box {}

    record Circle(double radius) implements Shape {}

    record Box<T>(T content, List<String> labels, int[] sides) implements Shape {}

    static final Object FROM_INITIALIZER = new Object() {};
    final Object fromConstructor;

    Structure(int unused) {
        fromConstructor = new Object() {};
    }

    static List<String> sorted(Object[] items) {
        String[] texts = new String[items.length];
        for (int i = 0; i < items.length; i++) {
            texts[i] = items[i].toString();
        }
        Arrays.sort(texts);
        return List.of(texts);
    }

    static void describe(Class<?> type) {
        System.out.println(type.toGenericString() + " [" + Modifier.toString(type.getModifiers()) + "] "
                + type.getSimpleName() + " " + type.getCanonicalName());
        System.out.println("  " + type.isMemberClass() + " " + type.isLocalClass() + " " + type.isAnonymousClass() + " "
                + type.getDeclaringClass() + " " + type.getEnclosingClass() + " " + type.getEnclosingMethod() + " "
                + type.getEnclosingConstructor());
        System.out.println("  " + type.getNestHost() + " " + type.isNestmateOf(Planet.class) + " "
                + (Enum.class.isAssignableFrom(type) ? "" : sorted(type.getClasses())) + " " + Arrays.toString(type.getPermittedSubclasses()) + " "
                + Arrays.toString(type.getEnumConstants()) + " " + Arrays.toString(type.getRecordComponents()));
    }

    static void describe(Executable executable) {
        System.out.println(executable + " " + executable.getName() + " " + executable.isVarArgs() + " "
                + executable.isSynthetic() + " " + executable.hashCode());
        for (Parameter parameter : executable.getParameters()) {
            System.out.println("  " + parameter + " " + parameter.isNamePresent() + " " + parameter.isVarArgs());
        }
    }

    public static void main(String[] args) throws Exception {
        class Local {}
        Class<?>[] types = {Structure.class, Both.class, Derived.class, Planet.class, Planet.LARGE.getClass(),
                Shape.class, Box.class, Local.class, new Structure(0).fromConstructor.getClass(),
                FROM_INITIALIZER.getClass(), Base.Inherited[][].class, int.class, void.class};
        for (Class<?> type : types) {
            describe(type);
        }
        System.out.println(sorted(Structure.class.getDeclaredClasses()));
        System.out.println(sorted(Circle.class.getNestMembers()) + " " + Circle.class.getNestMembers()[0]);

        System.out.println(sorted(Both.class.getMethods()));
        for (String method : sorted(Derived.class.getMethods())) {
            if (!method.contains(" java.lang.Object.")) {
                System.out.println(method);
            }
        }
        System.out.println(int[].class.getMethods().length + " " + int.class.getMethods().length);
        Method bridge = Base.class.getMethod("compareTo", Object.class);
        System.out.println(bridge.isBridge() + " " + bridge.isDefault() + " " + Both.class.getMethod("rank").isDefault());
        describe(bridge);
        describe(Base.class.getDeclaredMethod("work", double.class));
        describe(Base.class.getDeclaredConstructors()[0]);
        describe(Derived.class.getDeclaredConstructors()[0]);
        describe(Circle.class.getDeclaredConstructors()[0]);
        System.out.println(Planet.class.getField("LARGE").isEnumConstant() + " " + Enum.valueOf(Planet.class, "SMALL"));

        Box<Integer> box = new Box<>(7, List.of("a"), null);
        RecordComponent[] components = box.getClass().getRecordComponents();
        Class<?>[] parameters = new Class<?>[components.length];
        Object[] values = new Object[components.length];
        for (int i = 0; i < components.length; i++) {
            RecordComponent each = components[i];
            System.out.println(each.getName() + " " + each.getGenericType().getTypeName() + " " + each.getGenericSignature() + " "
                    + each.getAccessor() + " " + each.getDeclaringRecord());
            parameters[i] = each.getType();
            values[i] = each.getAccessor().invoke(box);
        }
        System.out.println(Box.class.getDeclaredConstructor(parameters).newInstance(values).equals(box));
        for (int modifiers = 1; modifiers < 1 << 13; modifiers = modifiers * 3 + 1) {
            System.out.println(Modifier.toString(modifiers));
        }
    }
}
