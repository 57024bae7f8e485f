/** The smallest application that can be told from another. */
public class Name {
    public static void main(String[] args) {
        System.out.print('<');
        System.out.print(args[0]);
        System.out.println('>');
    }
}
