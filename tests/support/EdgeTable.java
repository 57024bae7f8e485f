import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Tries every probe on a fresh copy of every subject, and prints a digest of the results, the exceptions'
 * classes and the states left behind. With any argument, the program prints each of those instead.
 */
class EdgeTable<T> {
    interface Probe<T> {
        Object on(T subject) throws Exception;
    }

    interface Step<T> {
        void on(T subject) throws Exception;
    }

    private final List<String> names = new ArrayList<>();
    private final List<Probe<T>> probes = new ArrayList<>();
    private final boolean verbose;

    EdgeTable(String[] args) {
        verbose = args.length > 0;
    }

    void ask(String name, Probe<T> probe) {
        names.add(name);
        probes.add(probe);
    }

    void act(String name, Step<T> step) {
        ask(name, subject -> {
            step.on(subject);
            return "done";
        });
    }

    /** A probe for the subjects of one type, which the others pass over. */
    <S> void ask(Class<S> type, String name, Probe<S> probe) {
        ask(name, subject -> type.isInstance(subject) ? probe.on(type.cast(subject)) : this);
    }

    /** {@code open} holds the starts of the names of probes whose outcome the specification leaves open. */
    void run(String title, Supplier<T> subjects, Function<T, Object> state, String... open) {
        int digest = 0;
        for (int i = 0; i < probes.size(); i++) {
            String name = names.get(i);
            if (Arrays.stream(open).anyMatch(name::startsWith)) {
                continue;
            }
            T subject = subjects.get();
            String result = attempt(probes.get(i), subject);
            if (result != null) {
                String outcome = result + " " + attempt(state::apply, subject);
                digest = digest * 31 + outcome.hashCode();
                if (verbose) {
                    System.out.println(title + " | " + name + " | " + outcome);
                }
            }
        }
        if (!verbose) {
            System.out.println(title + ": " + digest);
        }
    }

    private String attempt(Probe<T> probe, T subject) {
        try {
            Object result = probe.on(subject);
            return result == this ? null : Arrays.deepToString(new Object[] {result});
        } catch (Exception e) {
            return e.getClass().getName();
        }
    }
}
