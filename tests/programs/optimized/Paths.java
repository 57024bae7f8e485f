import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Branches that the linker's compiler combines or leads round, and loads that it carries through loops. */
public class Paths {
    static final int[] EDGES = {Integer.MIN_VALUE, -6, -5, -1, 0, 1, 9, 10, 23, 24, 48, 57, 58, Integer.MAX_VALUE};

    static class Counter {
        int count;
        byte small;
        Object last;
    }

    static final class Other {
        int[] numbers = {1, 2};
    }

    static int shared;
    static Object[] lastTexts;

    static int ranges(int x, int y, int[] array) {
        int found = 0;
        if (x < 0 || y < 0 || x >= 24 || y >= 24) {
            found |= 1;
        }
        if (x >= '0' && x <= '9') {
            found |= 2;
        }
        if (x > -6 && x < 10) {
            found |= 4;
        }
        if (y >= 0 && y < array.length) {
            found |= 8;
        }
        if (x < 0 || x >= y) {
            found |= 16;
        }
        if (x < 10 || x > 0) {
            found |= 32;
        }
        if (x <= Integer.MAX_VALUE && x > Integer.MIN_VALUE) {
            found |= 64;
        }
        if (Integer.compare(x, y) <= 0) {
            found |= 128;
        }
        if (x < y || y < x) {
            found |= 256;
        }
        return found;
    }

    /** The limit is not negative only because of the first test. */
    static int belowOwnLimit(int x) {
        return x < 0 || x >= (x | 1) ? 1 : 0;
    }

    static int chosen(int x, int y) {
        int sign = x < 0 ? -1 : 1;
        int low = x < y ? x : y;
        boolean same = x == y;
        int step = x > 9 ? y + 1 : y;
        return sign * 7 + low + (same ? 3 : 0) + step + Math.abs(y);
    }

    /** The second test is decided on one path, and what follows needs the values of both. */
    static int testedTwice(int x, int y) {
        int value = y;
        if (x > 0) {
            value = x > 9 ? 3 : x * y;
            shared++;
        }
        int other = value + y;
        if (value < 5) {
            if (y < 5) {
                other += 100;
            }
            other += value < 0 ? 1000 : 2000;
        }
        return other * 3 + value;
    }

    static int castThenUsed(Object first, Object second) {
        Counter one = (Counter) first;
        shared += 5;
        Counter other = (Counter) second;
        return one.count + other.count;
    }

    static int carried(Counter one, Counter other, int rounds) {
        for (int i = 0; i < rounds; i++) {
            one.count += i;
            if (i % 3 == 0) {
                other.count *= 2;
            }
            one.small += 100;
            shared = shared * 3 + one.count + one.small;
        }
        return one.count;
    }

    static int carriedUnderTest(Object object, int rounds) {
        int total = 0;
        for (int i = 0; i < rounds; i++) {
            if (object instanceof Counter counter) {
                total += ++counter.count;
            } else {
                total += ((Other) object).numbers[i & 1];
            }
            System.gc();
        }
        return total;
    }

    static Counter zeroed(Counter other) {
        Counter counter = new Counter();
        counter.count = 0;
        other.last = counter;
        ((Counter) other.last).count = 5;
        counter.count = 0;
        counter.last = null;
        return counter;
    }

    static String streams(ArrayList<String> words, int least) {
        return words.stream().filter(word -> word.length() >= least).mapToInt(String::length).sum() + " "
                + words.stream().map(String::trim).filter(word -> !word.isEmpty()).filter(word -> least > 1).count()
                + " " + words.stream().anyMatch(word -> word.length() == least) + " "
                + words.stream().filter(word -> word.length() > least).findFirst() + " "
                + words.stream().sorted().skip(1).limit(least).anyMatch("ccc"::equals) + " "
                + IntStream.rangeClosed(Integer.MAX_VALUE - least, Integer.MAX_VALUE).map(n -> n % 10).max();
    }

    /** What the last test shows of the object does not hold yet where it is stored. */
    static int storedThenTested(Object object) {
        Object[] texts = lastTexts = new CharSequence[1];
        object.getClass();
        texts[0] = object;
        String text = (String) object;
        return object instanceof CharSequence ? text.length() : -1;
    }

    public static void main(String[] args) {
        IntUnaryOperator limit = args.length == 0 ? Paths::belowOwnLimit : Math::abs;
        for (int x : EDGES) {
            int hash = 0;
            for (int y : EDGES) {
                hash = (hash * 31 + ranges(x, y, new int[10])) * 31 + testedTwice(x, y) + chosen(x, y);
            }
            System.out.println(x + " " + hash + " " + shared + " " + limit.applyAsInt(x));
        }
        Counter counter = new Counter();
        Object[] objects = {null, counter, "text"};
        for (Object first : objects) {
            for (Object second : objects) {
                try {
                    System.out.println(castThenUsed(first, second));
                } catch (RuntimeException failure) {
                    System.out.println(failure.getClass() + " " + failure.getStackTrace()[0] + " " + shared);
                }
            }
        }
        System.out.println(carried(counter, counter, 7) + " " + carried(counter, new Counter(), 7) + " "
                + carried(counter, null, 0) + " " + shared);
        System.out.println(carriedUnderTest(counter, 3) + " " + carriedUnderTest(new Other(), 3));
        for (Object object : new Object[] {"text", new StringBuilder(), counter}) {
            try {
                System.out.println(storedThenTested(object) + " " + lastTexts[0]);
            } catch (RuntimeException failure) {
                System.out.println(failure.getClass());
            }
        }
        System.out.println(zeroed(counter).count);
        ArrayList<String> words = new ArrayList<>(List.of("a", " ", "ccc", "dd"));
        for (int least = 0; least < 5; least++) {
            System.out.println(streams(words, least));
        }
        try {
            words.stream().flatMap(word -> Stream.of(word).onClose(() -> shared = -1)).map(word -> word.charAt(2))
                    .forEach(System.out::println);
        } catch (StringIndexOutOfBoundsException expected) {
            System.out.println(shared);
        }
        try {
            words.stream().filter(word -> word.length() == 2).forEach(words::add);
        } catch (RuntimeException failure) {
            System.out.println(failure.getClass());
        }
    }
}
