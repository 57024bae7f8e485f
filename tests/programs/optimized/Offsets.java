// test: heap 16k
import java.util.Arrays;

/**
 * Classes that have a number, a boolean and a reference at the same offset, read by one piece of code. The numbers
 * look like addresses in a board's heap, so the collector would change one that it took for a reference.
 */
public class Offsets {
    static class Count {
        int count;

        Count(int count) {
            this.count = count;
        }
    }

    static class Named {
        String name;

        Named(String name) {
            this.name = name;
        }
    }

    record Flag(boolean on) {}

    static class Fixed {
        final int size;

        Fixed(int size) {
            this.size = size;
        }
    }

    static int[] litter;

    static int size(Object object) {
        return object instanceof Named named ? named.name.length() : ((Count) object).count;
    }

    static int sizeOrFlag(Object object) {
        return object instanceof Flag flag ? (flag.on ? 1 : 2) : ((Count) object).count;
    }

    static int sizeOfBox(Object object) {
        return object instanceof Named named ? named.name.length() : (Integer) object;
    }

    static int afterJoin(Object object) {
        int before = size(object);
        litter = new int[1500];
        return before ^ size(object) >> 1;
    }

    static int alreadyRead(Object object) {
        int count = ((Count) object).count, again = size(object);
        System.gc();
        return count + again;
    }

    static int readBeforeLoop(Object object, int rounds) {
        int total = ((Count) object).count;
        for (int i = 0; i < rounds; i++) {
            total += size(object);
            litter = new int[1500];
        }
        return total;
    }

    static void grow(Count count, int times) {
        if (times > 0) {
            grow(count, times - 1);
            count.count++;
        }
    }

    static int fixedOrCount(Object object) {
        return object instanceof Fixed fixed ? fixed.size : ((Count) object).count;
    }

    static int countOrFixed(Object object) {
        return !(object instanceof Fixed fixed) ? ((Count) object).count : fixed.size;
    }

    /** A call cannot change the other class's field, which is final. */
    static int afterCall(Object object, int times) {
        Count count = (Count) object;
        int first = fixedOrCount(object);
        grow(count, times);
        first -= count.count;
        grow(count, times);
        int second = countOrFixed(object);
        grow(count, times);
        return first * 100 + second - count.count;
    }

    static int unmade(int start, int rounds) {
        Object object = new Count(start);
        for (int i = 0; i < rounds; i++) {
            System.gc();
            object = new Count(size(object) + 4);
        }
        return size(object);
    }

    static int unmadeNarrow(int start, int rounds) {
        Object object = new Count(start);
        for (int i = 0; i < rounds; i++) {
            object = new Count(sizeOrFlag(object) + i);
        }
        return sizeOrFlag(object);
    }

    static int unboxed(int start, int rounds) {
        Object object = start;
        for (int i = 0; i < rounds; i++) {
            System.gc();
            object = sizeOfBox(object) + 4;
        }
        return sizeOfBox(object);
    }

    record Names(Named first, Named second) {}

    record Tagged(Names names) {}

    static int sizeByTag(boolean hasNames, Object object) {
        return hasNames ? ((Tagged) object).names.second.name.length() : 1;
    }

    /** Before the cast, the string's characters would be followed as an address. */
    static int constantInLoop(int rounds, int tagged) {
        int total = 0;
        for (int i = 0; i < rounds; i++) {
            total += sizeByTag(i == tagged, "zzzzzzzz");
        }
        return total;
    }

    static int constantRoundLoop(int rounds, int tagged) {
        Object object = "zzzzzzzz";
        int total = 0;
        for (int i = 0; i < rounds; i++) {
            total += sizeByTag(i == tagged, object);
            object = "zzzzzzzz";
        }
        return total;
    }

    /** A store of a number cannot change the strings, but does change the numbers. */
    static int eitherArray(Object array, int[] alias) {
        if (array instanceof String[] strings) {
            return strings[0].length();
        }
        int[] numbers = (int[]) array;
        int first = numbers[0];
        alias[0] = first + 5;
        return first * 100 + numbers[0];
    }

    static String seen;

    static void countAndName(Object object, Named named, int number) {
        if (object instanceof Count count) {
            count.count = number;
            seen = named.name;
        }
    }

    /** The test cannot pass, and under it the number is stored where the name is then read. */
    static int storedAsOther(Named named, int number) {
        countAndName(named, named, number);
        System.gc();
        return number;
    }

    static int nameAndCount(Object object, Count count, int otherwise) {
        if (object instanceof Named named && named.name != null) {
            seen = named.name;
            return count.count;
        }
        return otherwise;
    }

    static int readAsOther(Count count, int number) {
        int result = nameAndCount(count, count, number);
        System.gc();
        return result;
    }

    /** If the array were made only where it is returned, it would be given the elements that it lacks. */
    static long[] madeLate(int rounds) {
        int index = 250;
        for (int i = 0; i < rounds; i++) {
            index = 250;
        }
        long[] pair = new long[2];
        pair[0] = rounds;
        if (rounds == 2) {
            pair[index] = pair[index - 100] = pair[index - 200] = -1;
        }
        return rounds > 2 ? pair : null;
    }

    public static void main(String[] args) {
        Object[] objects = {new Named("abc"), new Named("n" + args.length) {}, new Count(1) {},
                new Flag(args.length == 0)};
        System.out.println(afterJoin(objects[0]) + " " + afterJoin(objects[1]) + " " + afterJoin(objects[2]) + " "
                + sizeOrFlag(objects[3]) + " " + sizeOfBox(objects[1]));
        Object[] sized = {new Fixed(args.length), new Fixed(9) {}, objects[2]};
        for (Object object : sized) {
            try {
                System.out.println(fixedOrCount(object) + countOrFixed(object));
                System.out.println(afterCall(object, args.length + 5));
            } catch (ClassCastException expected) {
                System.out.println("fixed");
            }
        }
        Tagged tagged = new Tagged(new Names(new Named("a"), new Named("bc")));
        for (int rounds = 0; rounds < 3; rounds++) {
            System.out.println(sizeByTag(rounds == 1, tagged) + " " + constantRoundLoop(rounds, args.length - 1) + " "
                    + constantInLoop(rounds, args.length - 1));
        }
        int[] numbers = {1};
        for (Object array : new Object[] {numbers, new String[] {"abc"}}) {
            System.out.println(eitherArray(array, numbers));
        }
        for (Object object : new Object[] {new Count(2), objects[0], objects[1], objects[2]}) {
            countAndName(object, new Named("seen"), 1);
            System.out.println(nameAndCount(object, new Count(3), 4) + seen);
        }
        for (int rounds : new int[] {1, 3}) {
            System.out.println(Arrays.toString(madeLate(rounds)));
        }
        for (int number = 0x20000000, rounds = args.length + 2; number < 0x20008000; number += 0x804) {
            Object count = objects[2] = new Count(number);
            System.out.println(afterJoin(count) + " " + afterJoin(count) + " " + alreadyRead(count) + " "
                    + readBeforeLoop(count, rounds) + " " + unmade(number, rounds) + " " + unmadeNarrow(number, rounds)
                    + " " + unboxed(number, rounds));
            System.out.println(storedAsOther((Named) objects[number >> 2 & 1], number) + " "
                    + readAsOther((Count) (number % 8 == 0 ? count : new Count(0) {}), number));
        }
    }
}
