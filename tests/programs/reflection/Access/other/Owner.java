package other;

import java.lang.reflect.Field;
import java.lang.reflect.Method;

public class Owner {
    public int open = 1;
    protected int inherited = 2;
    int shared = 3;
    private int hidden = 4;
    protected static int inheritedStatic = 5;

    public Owner() {}

    protected Owner(int unused) {}

    private Owner(long unused) {}

    String name() {
        return "Owner";
    }

    public static class Widening extends Owner {
        @Override
        public String name() {
            return "Widening";
        }
    }

    public static class Mate {
        public static Object read(Field field, Object target) throws IllegalAccessException {
            return field.get(target);
        }
    }

    public static Object secretive() {
        return new Neighbour();
    }

    public static Object readAsNeighbour(Field field, Object target) throws IllegalAccessException {
        return Neighbour.read(field, target);
    }

    public static Object call(Method method, Object target) throws ReflectiveOperationException {
        return method.invoke(target);
    }
}

class Neighbour implements Runnable {
    public Neighbour() {}

    @Override
    public void run() {}

    static Object read(Field field, Object target) throws IllegalAccessException {
        return field.get(target);
    }
}
