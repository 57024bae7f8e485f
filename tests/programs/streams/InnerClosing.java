import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The streams that flatMap opened are closed, the innermost first, wherever an exception ends the pipeline. */
public class InnerClosing {
    private static Stream<Integer> opened(String name) {
        return Stream.of(1, 2, 3).onClose(() -> {
            System.out.print(" " + name);
            if (name.equals("stuck")) {
                throw new IllegalArgumentException();
            }
        });
    }

    private static int fail(Object value) {
        throw new IllegalStateException("at " + value);
    }

    private static void show(String name, Consumer<Stream<Integer>> operation) {
        System.out.print(name + ":");
        try {
            operation.accept(Stream.of(1, 2).flatMap(a -> opened("outer").flatMap(b -> opened("stuck"))));
        } catch (IllegalStateException failure) {
            System.out.println(" " + failure.getMessage() + " " + failure.getSuppressed().length);
        }
    }

    public static void main(String[] args) {
        show("forEach", s -> s.forEach(InnerClosing::fail));
        show("map", s -> s.map(InnerClosing::fail).toList());
        show("sorted", s -> s.map(InnerClosing::fail).sorted().toList());
        show("reduce", s -> s.reduce((a, b) -> fail(b)));
        show("collect", s -> s.collect(Collectors.groupingBy(InnerClosing::fail)));
        show("sum", s -> s.mapToInt(InnerClosing::fail).sum());
        show("int forEach", s -> s.mapToInt(x -> x).forEach(InnerClosing::fail));
        show("int reduce", s -> s.mapToInt(x -> x).reduce(0, (a, b) -> fail(b)));
        show("long collect", s -> s.mapToLong(x -> x).collect(Object::new, (r, x) -> fail(x), (a, b) -> {}));
        show("long reduce", s -> s.mapToLong(x -> x).reduce(0, (a, b) -> fail(b)));
        show("double forEach", s -> s.mapToDouble(x -> x).forEach(InnerClosing::fail));
        show("double reduce", s -> s.mapToDouble(x -> x).reduce(0, (a, b) -> fail(b)));
    }
}
