import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.BitSet;
import java.util.TreeSet;
import java.util.function.IntSupplier;

/** Lists of members that no code uses, asked of classes that no literal names. */
public class WholeLists {
    static class Sensor {
        protected Sensor() {}

        Sensor(String name) {}

        public long serial() {
            return 12;
        }
    }

    static class Reading extends Sensor implements Comparable<Reading> {
        static class Part {}

        private final int value;

        public Reading(int value) {
            this.value = value;
        }

        private Reading(Part part, BitSet flags) {
            value = 0;
        }

        public int getValue() {
            return value;
        }

        public int getDouble() {
            return 2 * value;
        }

        @Override
        public int compareTo(Reading other) {
            return value - other.value;
        }
    }

    enum Mode { ON }

    static Class<?> typeOf(Object object) {
        return object.getClass();
    }

    static TreeSet<String> sorted(Member[] members) {
        TreeSet<String> texts = new TreeSet<>();
        for (Member member : members) {
            if (member.getDeclaringClass() != Object.class) {
                texts.add(member.toString());
            }
        }
        return texts;
    }

    static void list(Class<?> type) {
        System.out.println(sorted(type.getDeclaredMethods()) + " " + sorted(type.getMethods()));
        System.out.println(sorted(type.getDeclaredConstructors()) + " " + sorted(type.getDeclaredFields()));
        System.out.println(Arrays.toString(type.getDeclaredClasses()) + Arrays.toString(type.getGenericInterfaces()));
    }

    static Object call(Object target, Class<?> type, String name) throws ReflectiveOperationException {
        for (Method method : type.getMethods()) {
            if (method.getName().endsWith(name) && method.getParameterCount() == 0) {
                return method.invoke(target);
            }
        }
        return null;
    }

    public static void main(String[] arguments) throws ReflectiveOperationException {
        Object reading = new Reading(4);
        list(typeOf(reading));
        list(typeOf(reading).getSuperclass());
        System.out.println(call(reading, typeOf(reading), "Double") + " " + call(reading, typeOf(reading), "erial"));
        System.out.println(call(Mode.ON, typeOf(Mode.ON), "rdinal"));
        System.out.println(sorted(CharSequence.class.getMethods()).first());
        IntSupplier lambda = () -> 5;
        System.out.println(call(lambda, IntSupplier.class, "AsInt"));
        System.out.println(typeOf(lambda).getDeclaredMethod("getAsInt").getName());
    }
}
