/** Preparation, and which uses of a class initialize it (JVMS 5.4.2, 5.5). */
public class Initialization {
    static int say(String what) {
        System.out.println("  init " + what);
        return 1;
    }

    static class Prepared {
        static int seenEarly = peek();
        static {
            late = 300;
        }
        static int late = 100;

        static int peek() {
            return late;
        }
    }

    static class Constants {
        static {
            say("Constants");
        }
        static final int NUMBER = 10;
        static final String TEXT = "hello";
        static final String BUILT = new String("hello");
    }

    static class Parent { static int shared = say("Parent"); }

    static class Child extends Parent {
        static {
            say("Child");
        }
    }

    static class Element {
        static {
            say("Element");
        }
    }

    static class Named {
        static {
            say("Named");
        }
    }

    interface Plain {
        int X = say("Plain");
    }
    interface WithDefault {
        int X = say("WithDefault");

        default void run() {}
    }

    static class Both implements Plain, WithDefault {
        static {
            say("Both");
        }
    }

    static class Ping { static int value = Pong.value + 1; }

    static class Pong { static int value = Ping.value + 10; }

    static class Broken { static int value = 1 / Integer.parseInt("0"); }

    public static void main(String[] args) throws Exception {
        System.out.println("prepared: " + Prepared.seenEarly + " then " + Prepared.late);
        System.out.println("constants: " + Constants.NUMBER + Constants.TEXT);
        System.out.println("built constant:");
        System.out.println(Constants.BUILT == Constants.TEXT);
        System.out.println("parent's field through the child:");
        System.out.println(Child.shared);
        System.out.println(
                "array and class literal: " + new Element[2].length + " " + Element.class.getName());
        System.out.println("new child:");
        new Child();
        System.out.println("interfaces:");
        new Both();
        System.out.println("loadClass:");
        Initialization.class.getClassLoader().loadClass("Initialization$Named");
        System.out.println("forName:");
        Class.forName("Initialization$Named");
        System.out.println("cycle: " + Ping.value + " " + Pong.value);
        for (int attempt = 0; attempt < 2; attempt++) {
            try {
                System.out.println(Broken.value);
            } catch (ExceptionInInitializerError e) {
                System.out.println("first use: " + e.getCause());
            } catch (NoClassDefFoundError e) {
                System.out.println("second use: " + e.getClass().getName());
            }
        }
    }
}
