import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Each concatenation that starts with "yes-" names a resource, by some route. None with "no-" does. */
public class Concatenations {
    interface Namer {
        String name(int n);
    }

    static class Base {
        String inherited;

        void handle(String name) {}
    }

    static class Derived extends Base {
        @Override
        void handle(String name) {
            open(name);
        }
    }

    static class Names extends ArrayList<String> {
        private static final long serialVersionUID = 1;
    }

    public static class Reflected implements Consumer<String> {
        @Override
        public void accept(String name) {
            open(name);
        }
    }

    static String shared;
    static String label;
    final String held;

    Concatenations(long unused, String held) {
        this.held = held;
    }

    static void open(String name) {
        System.out.println(name + " " + (Concatenations.class.getResourceAsStream(name) != null));
    }

    public static String returned(int n) {
        return "yes-returned" + n;
    }

    public static String title(int n) {
        return "no-returned" + n;
    }

    static void fill(List<String> names, String[] array, StringBuilder builder, int n) {
        names.add("yes-filled-list" + n);
        array[0] = "yes-filled-array" + n;
        builder.append("yes-filled-builder" + n);
    }

    static void locals(int n) {
        open("yes-direct" + n + ".txt");
        {
            String unrelated = "no-same-slot" + n;
            System.out.println(unrelated);
        }
        String name = n > 0 ? "yes-then" + n : "yes-else" + n;
        double wide = n * 2.5 + (long) n;
        for (long i = 0; i < wide; i += 2) {
            open(name);
            name = "yes-loop" + n;
        }
        String tried = "none";
        try {
            tried = "yes-before-throw" + n;
            throw new IllegalStateException("yes-message" + n);
        } catch (IllegalStateException e) {
            open(tried);
            open(e.getMessage());
        }
        open("yes-ternary" + (n > 0 ? n : -n) + ".txt");
    }

    static void members(int n) {
        open(shared = "yes-assigned" + n);
        shared = "yes-static" + n;
        label = "no-static" + n;
        open(shared);
        open(new Concatenations(1, "yes-field" + n).held);
        Derived derived = new Derived();
        derived.inherited = "yes-inherited" + n;
        Base base = derived;
        open(base.inherited);
        base.handle("yes-override" + n);
        open(returned(n));
        System.out.println(title(n) + label);
    }

    static void containers(int n) {
        {
            List<String> keys = new ArrayList<>();
            for (int i = 0; i < n; i++) {
                keys.add(i, "no-list" + i);
            }
        }
        List<String> names = new ArrayList<>();
        String[] array = new String[1];
        StringBuilder builder = new StringBuilder();
        fill(names, array, builder, n);
        Map<String, Integer> counts = new HashMap<>();
        for (int i = 0; i < n; i++) {
            counts.put("no-map" + i, i);
            open(names.get(i));
        }
        open(Arrays.copyOf(array, 1)[0]);
        open(builder.toString());
        Map<Integer, List<String>> nested = new HashMap<>();
        nested.computeIfAbsent(n, key -> new ArrayList<>()).add("yes-nested" + n);
        open(nested.get(n).get(0));
        Names own = new Names();
        own.add("yes-subclass" + n);
        open(own.iterator().next());
    }

    static void text(int n) {
        open(("yes-trimmed" + n).trim().toLowerCase());
        open(String.format("%s", "yes-formatted" + n));
        System.out.println(("no-bytes" + n).getBytes(StandardCharsets.UTF_8).length);
        open(new String(("yes-bytes" + n).getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8));
        StringBuilder copy = new StringBuilder();
        for (char letter : ("yes-letters" + n).toCharArray()) {
            copy.append(letter);
        }
        open(copy.toString());
        StringBuffer steps = new StringBuffer("yes-steps");
        if (n > 5) {
            steps.append("never");
        }
        open(steps.append(n).toString());
        System.setProperty("file", "yes-property" + n);
        open(System.getProperty("file"));
        open("./x/../yes-dots" + n);
    }

    static void functions(int n) throws Exception {
        Namer namer = k -> "yes-lambda" + k;
        open(namer.name(n));
        IntFunction<String> other = k -> "no-lambda" + k;
        System.out.println(other.apply(n));
        String captured = "yes-captured" + n;
        Runnable later = () -> open(captured);
        later.run();
        IntStream.of(n).mapToObj(k -> "yes-stream" + k).forEach(Concatenations::open);
        System.out.println(IntStream.of(n).mapToObj(k -> "yes-reference" + k)
                        .map(Concatenations.class::getResourceAsStream).allMatch(in -> in != null));
        Supplier<String> supplier = new Supplier<String>() {
            @Override
            public String get() {
                return "yes-anonymous" + n;
            }
        };
        open(supplier.get());
        Object named = new Object() {
            @Override
            public String toString() {
                return "yes-to-string" + n;
            }
        };
        open(String.valueOf(named));
        Concatenations.class.getDeclaredMethod("open", String.class).invoke(null, "yes-invoked" + n);
        Consumer<String> made = Reflected.class.getConstructor().newInstance();
        made.accept("yes-reflected" + n);
    }

    static void streams(int n) throws IOException {
        try (InputStream in = ClassLoader.getSystemResourceAsStream("yes-system" + n)) {
            System.out.println("no-printed" + in.read());
        }
    }

    public static void main(String[] args) throws Exception {
        int n = args.length + 1;
        locals(n);
        members(n);
        containers(n);
        text(n);
        functions(n);
        streams(n);
    }
}
