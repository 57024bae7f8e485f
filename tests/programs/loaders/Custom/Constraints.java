import java.util.function.Supplier;

/** Two loaders that share a member must agree on the classes in its descriptor, whichever loads first. */
public class Constraints {
    public static class Token {
        public int number = 7;
    }

    public static class Library {
        public static Token stored;

        public static Token none() {
            return null;
        }

        public static void take(int first, Token[][] tokens) {}

        public Token overridden() {
            return null;
        }
    }

    public interface Maker {
        Token overridden();
    }

    public static class Calls {
        static {
            Copier.handed = Library.none();
        }
    }

    public static class Passes {
        static {
            Library.take(0, null);
        }
    }

    public static class Reads {
        static {
            Copier.handed = Library.stored;
        }
    }

    public static class Extends extends Library {
        @Override
        public Token overridden() {
            return null;
        }
    }

    public static class Implements implements Maker {
        public Token overridden() {
            return null;
        }
    }

    /** Supplies the interface's method from a superclass of a third loader. */
    public static class Inherits extends Library implements Maker {}

    static final String TOKEN = "Constraints$Token";
    static final String LIBRARY = "Constraints$Library";
    static final String MAKER = "Constraints$Maker";

    /** Takes the steps in order: s for the shared member, l and u for each side's loading of Token. */
    static Object attempt(String user, String steps, boolean agree) throws Exception {
        Copier library = new Copier(LIBRARY, MAKER, TOKEN);
        Copier plugin = agree ? new Copier(library, user) : new Copier(library, user, TOKEN);
        for (char step : steps.toCharArray()) {
            try {
                if (step == 's') {
                    plugin.start(user);
                } else {
                    Class.forName(TOKEN, false, step == 'l' ? library : plugin);
                }
            } catch (LinkageError e) {
                return e.getClass().getName() + " at " + step;
            }
        }
        return "linked";
    }

    /** The first and the last loader share nothing but the one between them, which never loads Token. */
    static Object throughAThird() throws Exception {
        Copier library = new Copier(LIBRARY, TOKEN);
        Copier first = new Copier(library, "Constraints$Calls", TOKEN);
        Copier last = new Copier(library, "Constraints$Reads", TOKEN);
        first.start("Constraints$Calls");
        last.start("Constraints$Reads");
        System.gc();
        Class.forName(TOKEN, false, first);
        Check.show("the other plug-in", () -> Class.forName(TOKEN, false, last));
        return first.known(TOKEN);
    }

    static Object afterOneHasGone() throws Exception {
        Copier library = new Copier(LIBRARY, TOKEN);
        Copier staying = new Copier(library, "Constraints$Reads", TOKEN);
        new Copier(library, "Constraints$Calls", TOKEN).start("Constraints$Calls");
        staying.start("Constraints$Reads");
        System.gc();
        Class.forName(TOKEN, false, library);
        return Class.forName(TOKEN, false, staying);
    }

    static Object inherited() throws Exception {
        Copier library = new Copier(LIBRARY, TOKEN);
        Copier maker = new Copier(library, MAKER, TOKEN);
        Class.forName(TOKEN, false, library);
        Class.forName(TOKEN, false, maker);
        return new Copier(maker, "Constraints$Inherits").start("Constraints$Inherits");
    }

    static Object withTheApplication() throws Exception {
        Copier plugin = new Copier("Constraints$Calls", TOKEN);
        Class.forName(TOKEN, false, plugin);
        plugin.start("Constraints$Calls");
        Supplier<Object> later = () -> new Token();
        return later.get() != null;
    }

    static void run() {
        for (String user : new String[] {"Calls", "Passes", "Reads", "Extends", "Implements"}) {
            for (String steps : new String[] {"lus", "lsu", "usl", "sul"}) {
                Check.show(user + " " + steps, () -> attempt("Constraints$" + user, steps, false));
            }
            Check.show(user + " agreeing", () -> attempt("Constraints$" + user, "sul", true));
        }
        Check.show("through a third", Constraints::throughAThird);
        Check.show("after one has gone", Constraints::afterOneHasGone);
        Check.show("inherited", Constraints::inherited);
        Check.show("with the application", Constraints::withTheApplication);
    }
}
