import java.util.Arrays;

/** Says its name, which compiled code of the firmware's library has handled, and never ends. */
public class Spinning {
    static int descend(int depth) {
        return depth == 0 ? 1 : descend(depth - 1) + descend(depth - 1);
    }

    public static void main(String[] args) {
        char[] name = args[0].toCharArray();
        char[] line = Arrays.copyOf(name, name.length + 1);
        line[name.length] = '>';
        System.out.print('<');
        System.out.println(line);
        if (args[0].hashCode() == "recursion".hashCode()) {
            System.out.println(descend(60));
        }
        while (true) {
            line[0]++;
        }
    }
}
