import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedCollection;
import java.util.TreeMap;
import java.util.function.Function;

/** Pattern switches, record patterns, qualified enum labels and what Java 18 to 21 added to everyday classes. */
public class Java21 {
    sealed interface Token permits Sign, Literal, Pair {}

    enum Sign implements Token {
        PLUS,
        MINUS {
            @Override
            public String toString() {
                return "-";
            }
        },
        TIMES
    }

    record Literal(long value) implements Token {}

    record Pair<T>(T left, Token right) implements Token {}

    record Small(boolean flag, byte low, char letter, short half, int whole, float part, double ratio) {}

    static String components(Small small) {
        return switch (small) {
            case Small(boolean f, byte b, char c, short s, int i, float p, double r) when f -> "flag";
            case Small(boolean f, byte b, char c, short s, int i, float p, double r) when r > p -> "ratio" + b + c;
            case Small(var f, var b, var c, var s, var i, var p, var r) -> "rest" + s + i;
        };
    }

    record Broken(int value) {
        @Override
        public int value() {
            throw new IllegalStateException("accessor");
        }
    }

    static String kind(Object value) {
        return switch (value) {
            case null -> "null";
            case Integer number when number > 9 -> "large " + number;
            case Integer number -> "small " + number;
            case String text when text.isEmpty() -> "empty";
            case CharSequence text -> "text " + text;
            case int[] numbers -> "ints " + numbers.length;
            case Object[][] rows -> "rows " + rows.length;
            case Broken(int inner) -> "broken " + inner;
            case Token token -> token(token);
            default -> "other";
        };
    }

    static String token(Token token) {
        return switch (token) {
            case Sign.PLUS -> "plus";
            case Sign.MINUS -> "minus";
            case Sign sign -> "sign " + sign;
            case Literal(long value) when value < 0 -> "negative";
            case Literal(var value) -> "literal " + value;
            case Pair<?>(String name, Literal(long value)) -> name + "=" + value;
            case Pair<?>(Pair<?>(var first, var second), Sign sign) -> "nested " + first + second + sign;
            case Pair<?> pair -> "pair " + pair;
        };
    }

    static String constants(Sign sign, String text, Character letter, Byte small) {
        return switch (sign) {
            case PLUS -> "a";
            case Sign other when text == null -> "b" + other;
            case MINUS -> "c";
            case Sign other -> "d" + other;
        } + switch (text) {
            case "one", "two" -> "e";
            case String other when other.length() > 4 -> "f";
            case null, default -> "g";
        } + switch (letter) {
            case 'x' -> "h";
            case Character other -> "i" + other;
        } + switch (small) {
            case -1, 1 -> "j";
            case Byte other -> "k" + other;
        };
    }

    static void attempt(Function<Object, String> function, Object value) {
        try {
            System.out.println(function.apply(value));
        } catch (MatchException | NullPointerException e) {
            System.out.println(e.getClass().getName() + " " + e.getCause());
        }
    }

    static void ends(SequencedCollection<String> items) {
        items.addFirst("first");
        items.addLast("last");
        System.out.println(items.reversed() + " " + items.removeFirst() + items.getLast() + " " + items);
    }

    public static void main(String[] arguments) {
        Object[] values = {null, 3, 30, "", new StringBuilder("b"), new int[2], new String[1][], 1.5, new Broken(1),
                Sign.PLUS, Sign.MINUS, Sign.TIMES, new Literal(-1), new Literal(1L << 40),
                new Pair<>("x", new Literal(2)), new Pair<>(new Pair<>(1, null), Sign.MINUS), new Pair<>(null, null)};
        for (Object value : values) {
            attempt(Java21::kind, value);
            if (value instanceof Pair<?>(String name, Token right) && right != null) {
                System.out.println("named " + name);
            }
        }
        for (int i = 0; i < 3; i++) {
            System.out.println(components(new Small(i == 0, (byte) -i, 'c', (short) 300, i, 1.5f, i)));
        }
        attempt(value -> token((Token) value), null);
        for (Sign sign : Sign.values()) {
            for (String text : new String[] {null, "two", "seven", "six"}) {
                System.out.println(constants(sign, text, (char) ('w' + sign.ordinal()), (byte) -sign.ordinal()));
            }
        }
        Comparable<String> text = "through an interface";
        System.out.println(text.toString() + text.hashCode() + text.equals(text) + text.getClass());

        ends(new ArrayList<>(List.of("a", "b")));
        ends(new ArrayDeque<>(List.of("a", "b")));
        ends(new LinkedHashSet<>(List.of("last", "b")));
        LinkedHashMap<String, Integer> map = LinkedHashMap.newLinkedHashMap(2);
        map.put("a", 1);
        map.putFirst("b", 2);
        System.out.println(map.reversed() + " " + map.firstEntry() + new TreeMap<>(map).sequencedKeySet().getLast());
        System.out.println(Math.clamp(300L, 0, 255) + " " + Math.ceilDiv(7, 2) + " " + Math.ceilMod(7, 2) + " "
                + Math.unsignedMultiplyHigh(-1, -1) + " " + Math.divideExact(7, 2)
                + " " + new StringBuilder().repeat("ab", 2).repeat('c', 2)
                + "banana".indexOf('a', 2, 5));
    }
}
