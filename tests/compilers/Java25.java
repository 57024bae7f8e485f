import module java.base;

/** A compact source file: an instance main method, java.lang.IO, unnamed patterns and code before super(). */
sealed interface Shape {}

record Circle(double radius) implements Shape {}

record Box(Shape content, int count) implements Shape {}

enum Dot implements Shape { SMALL, LARGE }

static class Base {
    Base(int size) {
        IO.println("base " + size + " sees " + describe());
    }

    String describe() {
        return "nothing";
    }
}

static class Derived extends Base {
    private final String name;

    Derived(String name) {
        if (name.isEmpty()) {
            throw new IllegalArgumentException("empty");
        }
        int size;
        try {
            size = Integer.parseInt(name);
        } catch (NumberFormatException _) {
            size = -1;
        }
        this.name = name;
        class Early {
            int size() {
                return name.length();
            }
        }
        IntSupplier early = () -> new Early().size();
        super(size + early.getAsInt());
    }

    @Override
    String describe() {
        return name;
    }
}

private int calls = 10;

String kind(Shape shape) {
    calls++;
    return switch (shape) {
        case Box(Circle _, int count) when count > 1 -> "circles";
        case Box(Circle _, _), Box(Box _, _) -> "box";
        case Dot.SMALL -> "small";
        case Box _, Circle _, Dot _ -> "other";
    };
}

void main() {
    IO.println("Hello, " + IO.readln("Name? "));
    IO.print(IO.readln());
    IO.println();
    for (Shape shape : List.of(new Box(new Circle(1), 2), new Box(new Circle(1), 1), new Box(Dot.LARGE, 1), Dot.SMALL)) {
        IO.println(shape + " " + kind(shape));
    }
    new Derived("12");
    new Derived("name");
    IO.println(Stream.of(1, 2, 3).map(_ -> calls++).toList());
    IO.println(getClass().getName());
}
