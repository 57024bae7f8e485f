// test: keep ByName$Kept*

import java.lang.reflect.Array;
import java.util.EnumMap;
import java.util.EnumSet;

/** What a sealed image keeps although no instruction names it. */
public class ByName {
    enum Colour { RED, GREEN }

    enum Step {
        UP {
            @Override
            int delta() {
                return 1;
            }
        };

        abstract int delta();
    }

    static class Constant {
        static {
            System.out.println("Constant initialized");
        }
    }

    static class ThroughHelper {
        static {
            System.out.println("ThroughHelper initialized");
        }
    }

    static class Kept7 {
        static {
            System.out.println("Kept7 initialized");
        }
    }

    static class Outer {
        static class Inner {}
    }

    static Class<?> find(String name) throws ClassNotFoundException {
        return Class.forName(name);
    }

    public static void main(String[] arguments) throws ClassNotFoundException {
        System.out.println(Class.forName("ByName$Constant").getSimpleName());
        System.out.println(find("ByName$ThroughHelper").getName());
        System.out.println(find("ByName$Kept" + (arguments.length + 7)).getName());
        System.out.println(Class.forName("java.util.BitSet") + " " + Class.forName("[[J"));
        try {
            find("ByName$Absent");
        } catch (ClassNotFoundException expected) {
            System.out.println(expected);
        }
        Object inner = new Outer.Inner();
        System.out.println(inner.getClass().getCanonicalName() + " " + inner.getClass().getEnclosingClass());
        System.out.println(Array.newInstance(inner.getClass(), 1).getClass().getName() + " "
                + Array.newInstance(short.class, 1, 2, 3).getClass().getName());
        System.out.println(Colour.valueOf("GREEN") + " " + EnumSet.allOf(Colour.class));
        EnumMap<Step, Integer> deltas = new EnumMap<>(Step.class);
        deltas.put(Step.UP, Step.UP.delta());
        System.out.println(deltas);
        System.out.println(new StringBuilder("lite").append("ral").toString().intern() == "literal");
        System.out.println("".hashCode() + " " + "\u0000".hashCode() + " " + "\u20ac\ud83d\ude00".hashCode());
        synchronized ("literal") {
            System.out.println(System.identityHashCode("literal") == System.identityHashCode("literal"));
        }
    }
}
