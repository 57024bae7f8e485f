/** Opens the resources that its arguments name. */
public class Asker {
    public static void main(String[] args) {
        for (String name : args) {
            try {
                System.out.println(Asker.class.getResourceAsStream(name) != null ? "found" : "absent");
            } catch (InternalError leftOut) {
                System.out.println(leftOut.getMessage().substring(leftOut.getMessage().indexOf(';') + 2));
            }
        }
    }
}
