import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Vector;
import java.util.concurrent.CopyOnWriteArrayList;

// test: skip stress
/** The same seeded operations on every kind of list, with a digest of everything that they return. */
public class ListSequences extends SeededSteps {
    static Object step(List<Integer> list, int depth) {
        int size = list.size();
        int index = next(size + 2) - (next(20) == 0 ? 1 : 0);
        Integer value = next(25) == 0 ? null : Integer.valueOf(next(30));
        switch (next(size > 40 ? 26 : 32)) {
            case 0:
                return list.get(index);
            case 1:
                return list.set(index, value);
            case 2:
                return list.remove(index);
            case 3:
                return list.remove(value);
            case 4:
                return list.indexOf(value) + " " + list.lastIndexOf(value) + list.contains(value);
            case 5:
                return list.removeAll(Arrays.asList(value, 3, 4));
            case 6:
                return next(4) == 0
                        && list.retainAll(Arrays.asList(1, 2, 5, 7, 8, 9, 11, 13, 14, 17, 19, 20, 23, 29));
            case 7:
                return list.removeIf(x -> Objects.equals(x, value));
            case 8:
                list.sort(Comparator.nullsLast(Comparator.comparing(x -> x % 5)));
                return null;
            case 9:
                list.replaceAll(x -> x == null ? null : Integer.valueOf((x + 7) % 30));
                return null;
            case 10:
                return Arrays.toString(list.toArray(new Integer[next(8)]));
            case 11:
                return list.equals(new ArrayList<>(list)) + " " + list.hashCode() + list.isEmpty();
            case 12:
            case 13:
            case 14:
                return depth > 1 ? null : step(list.subList(Math.min(index, size) / 2, index), depth + 1);
            case 15:
                list.subList(size / 2, Math.min(size, size / 2 + 3)).clear();
                return null;
            case 16:
            case 17:
                return list instanceof CopyOnWriteArrayList || depth > 0 && copying
                        ? null
                        : walk(list.listIterator(index));
            case 18:
                Collections.rotate(list, next(9) - 4);
                return null;
            case 19:
                Collections.reverse(list);
                return null;
            case 20:
                return list.containsAll(Arrays.asList(1, value));
            case 21:
                return list.stream().filter(Objects::nonNull).mapToInt(x -> x).sum();
            case 22:
                return Collections.frequency(list, value) + " "
                        + Collections.indexOfSubList(list, Arrays.asList(value));
            case 23:
                return list.addAll(index, Arrays.asList(value, 1, 2));
            case 24:
                return list.addAll(Arrays.asList(value, 9));
            case 25:
            case 26:
            case 27:
                list.add(index, value);
                return null;
            default:
                return list.add(value);
        }
    }

    static boolean copying;

    static String walk(ListIterator<Integer> each) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 6; i++) {
            try {
                switch (next(7)) {
                    case 0:
                        text.append(each.previous());
                        break;
                    case 1:
                        each.remove();
                        break;
                    case 2:
                        each.set(next(30));
                        break;
                    case 3:
                        each.add(next(30));
                        break;
                    default:
                        text.append(each.next());
                }
                text.append(each.nextIndex())
                        .append(each.previousIndex())
                        .append(each.hasNext())
                        .append(each.hasPrevious());
            } catch (NoSuchElementException | IllegalStateException e) {
                text.append(e.getClass().getName());
            }
        }
        return text.toString();
    }

    static void run(String name, List<Integer> list) {
        copying = list instanceof CopyOnWriteArrayList;
        for (int i = 1; i <= 600; i++) {
            try {
                note(step(list, 0));
            } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
                note("refused");
            }
            note(list.hashCode());
            if (i % 150 == 0) {
                System.out.println(name + " " + digest + " " + list);
            }
        }
    }

    public static void main(String[] args) {
        run("array", new ArrayList<>());
        run("linked", new LinkedList<>());
        run("vector", new Vector<>());
        run("copying", new CopyOnWriteArrayList<>());
        run("synchronized", Collections.synchronizedList(new LinkedList<>()));
        run("checked", Collections.checkedList(new ArrayList<>(), Integer.class));
        List<Integer> backing = new ArrayList<>();
        run("custom", new AbstractList<>() {
            public int size() {
                return backing.size();
            }

            public Integer get(int index) {
                return backing.get(index);
            }

            public Integer set(int index, Integer value) {
                return backing.set(index, value);
            }

            public void add(int index, Integer value) {
                backing.add(index, value);
                modCount++;
            }

            public Integer remove(int index) {
                Integer old = backing.remove(index);
                modCount++;
                return old;
            }
        });
    }
}
