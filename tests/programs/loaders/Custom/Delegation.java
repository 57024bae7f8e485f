import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;

/** When the VM asks a loader, and what it makes of the answer. */
public class Delegation {
    public static class Needed {}

    public static class User implements Supplier<Object> {
        static {
            Copier.handed = new User();
        }

        public Object get() {
            return Needed.class;
        }
    }

    public static class UsesThread {
        static {
            Copier.handed = Thread.currentThread().getName();
        }
    }

    public static class ByName {
        interface Finder {
            Class<?> find(String name) throws Exception;
        }

        static {
            Copier.handed = (Callable<Object>) () -> {
                Finder finder = Class::forName;
                ClassLoader own = ByName.class.getClassLoader();
                return (Class.forName("Delegation$Needed").getClassLoader() == own) + " "
                        + (finder.find("Delegation$Needed").getClassLoader() == own) + " "
                        + (Class.forName("[[LDelegation$Needed;") == Needed[][].class) + " "
                        + (Needed[][].class.getClassLoader() == own);
            };
        }
    }

    public static class Catcher {
        static {
            try {
                Copier.handed = 1 / "".length();
            } catch (Throwable e) {
                Copier.handed = "caught";
            }
        }
    }

    static class Parallel extends ClassLoader {
        static final boolean REGISTERED = registerAsParallelCapable();

        String locks() {
            Object lock = getClassLoadingLock("a");
            return REGISTERED + " " + isRegisteredAsParallelCapable() + " " + (lock == this) + " "
                    + (lock == getClassLoadingLock("a")) + " " + (lock == getClassLoadingLock("b"));
        }
    }

    static class UnderSerial extends Copier {
        static final boolean REGISTERED = registerAsParallelCapable();
    }

    static Object neededThrough(Check.Action answer) throws Exception {
        Copier loader = new Copier("Delegation$User") {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                try {
                    return name.endsWith("Needed") ? (Class<?>) answer.run() : super.loadClass(name, resolve);
                } catch (ClassNotFoundException | RuntimeException e) {
                    throw e;
                } catch (Exception e) {
                    throw new AssertionError(e);
                }
            }
        };
        return ((Supplier<?>) loader.start("Delegation$User")).get();
    }

    static void asksOnce() throws Exception {
        List<String> asked = new ArrayList<>();
        Copier loader = new Copier("Delegation$User") {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                asked.add(name + (Thread.holdsLock(this) ? " locked" : ""));
                return super.loadClass(name, resolve);
            }
        };
        Supplier<?> user = (Supplier<?>) loader.start("Delegation$User");
        System.out.println("lazy: " + loader.known("Delegation$Needed"));
        user.get();
        user.get();
        Class.forName("Delegation$Needed", false, loader);
        System.out.println("recorded: " + loader.known("Delegation$Needed"));
        asked.sort(null);
        System.out.println(asked);
        loader.loadClass("Check");
        System.out.println("a direct call records nothing: " + loader.known("Check"));
    }

    static void run() throws Exception {
        asksOnce();
        Check.show("not found", () -> neededThrough(() -> Class.forName("Nowhere")));
        Check.show("null", () -> neededThrough(() -> null));
        Check.show("another class", () -> neededThrough(() -> String.class));
        Check.show("an exception", () -> neededThrough(() -> Integer.valueOf("x")));
        Check.show("a library class refused", () -> new Copier("Delegation$UsesThread") {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                return super.loadClass(name.replace("java.lang.Thread", "Refused"), resolve);
            }
        }.start("Delegation$UsesThread"));
        Check.show("no parent",
                () -> new Copier((ClassLoader) null, "Delegation$User").start("Delegation$User"));
        Check.show("no parent, library", () -> new Copier((ClassLoader) null).loadClass("java.util.List"));
        Check.show("platform", () -> ClassLoader.getPlatformClassLoader().loadClass("Main"));
        Check.show("slashes", () -> Class.forName("java/util/List", false, new Copier()));
        Check.show("array by loadClass", () -> new Copier().loadClass("[I"));
        Check.show("array by forName", () -> Class.forName("[I", false, new Copier()));
        Copier named = new Copier("Delegation$ByName", "Delegation$ByName$Finder", "Delegation$Needed");
        Check.show(
                "forName uses its caller's loader", ((Callable<?>) named.start("Delegation$ByName"))::call);
        Check.show("catch", () -> new Copier("Delegation$Catcher").start("Delegation$Catcher"));
        Check.show("parallel", () -> new Parallel().locks());
        Check.show("under a serial loader", () -> UnderSerial.REGISTERED);
    }
}
