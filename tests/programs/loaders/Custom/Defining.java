/** What defineClass accepts, and what a run-time package guards. */
public class Defining {
    public static class Egg extends Hen {}

    public static class Hen extends Ape {}

    public static class Ape {}

    public static class Typed {
        static int number(int value) {
            return value;
        }

        static {
            Copier.handed = "ran";
        }
    }

    static class Hidden {}

    public static class Members {
        static int inPackage = 1;
        private static int inNest = 2;

        String kind() {
            return "base";
        }

        public String callKind() {
            return kind();
        }
    }

    public static class SeesClass {
        static {
            Copier.handed = Hidden.class;
        }
    }

    public static class SeesField {
        static {
            Copier.handed = Members.inPackage;
        }
    }

    public static class SeesNest {
        static {
            Copier.handed = Members.inNest;
        }
    }

    public static class Overrides extends Members {
        static {
            Copier.handed = new Overrides().callKind();
        }

        @Override
        String kind() {
            return "derived";
        }
    }

    public sealed interface Closed permits Permitted {}

    public static final class Permitted implements Closed {}

    public static class Native {
        static native void halt(int status);

        static {
            halt(3);
        }
    }

    static class Definer extends ClassLoader {
        Class<?> define(byte[] bytes, int offset, int length) {
            return defineClass(null, bytes, offset, length);
        }

        String packages() {
            Package made = definePackage("a.b", "title", "1.2", null, null, "3", null, null);
            Check.show("package twice", () -> definePackage("a.b", null, null, null, null, null, null, null));
            return made + " " + made.getImplementationVersion() + " " + (getDefinedPackage("a.b") == made)
                    + " " + getDefinedPackage("a") + " " + getDefinedPackages().length;
        }
    }

    static Object alone(String name) throws Exception {
        return new Copier("Defining$" + name).start("Defining$" + name);
    }

    static void run() throws Exception {
        byte[] ape = Copier.bytesOf("Defining$Ape");
        byte[] padded = new byte[ape.length + 10];
        System.arraycopy(ape, 0, padded, 3, ape.length);
        Class<?> part = new Definer().define(padded, 3, ape.length);
        java.util.Arrays.fill(padded, (byte) 0);
        System.out.println("part of an array: " + part + " " + (part.getPackage() == Ape.class.getPackage()));
        Check.show("past the array", () -> new Definer().define(ape, 1, ape.length));
        Check.show("negative", () -> new Definer().define(ape, -1, 4));
        Check.show("empty", () -> new Definer().define(ape, 0, 0));
        Check.show("no bytes", () -> new Definer().define(null, 0, 0));
        Check.show("slashes", () -> new Copier().define("a/B", ape));
        byte[] intruder = Copier.edited(ape.clone(), "Defining$Ape", "java/lang/Ap");
        Check.show("java.* without a name", () -> new Copier().define(null, intruder));
        Check.show("a name that was borrowed", () -> {
            Copier loader = new Copier();
            Class.forName("Defining$Ape", false, loader);
            return loader.define("Defining$Ape", ape);
        });
        Check.show("circular", () -> new Copier("Defining$Egg", "Defining$Hen") {
            @Override
            protected byte[] read(String name) throws ClassNotFoundException {
                return name.endsWith("Hen") ? edited(bytesOf(name), "$Ape", "$Egg") : bytesOf(name);
            }
        }.loadClass("Defining$Egg"));
        Check.show("ill-typed", () -> new Copier("Defining$Typed") {
            @Override
            protected byte[] read(String name) throws ClassNotFoundException {
                return edited(bytesOf(name), "(I)I", "(F)I");
            }
        }.start("Defining$Typed"));
        for (String name : new String[] {
                     "Typed", "SeesClass", "SeesField", "SeesNest", "Overrides", "Permitted", "Native"}) {
            Check.show(name, () -> alone(name));
        }
        Check.show("in one package",
                () -> new Copier("Defining$Overrides", "Defining$Members").start("Defining$Overrides"));
        try {
            System.out.println((Ape) part.getConstructor().newInstance());
        } catch (ClassCastException e) {
            System.out.println(e.getMessage().replaceFirst("@[0-9a-f]+", "@hash"));
        }
        System.out.println(new Definer().packages());
    }
}
