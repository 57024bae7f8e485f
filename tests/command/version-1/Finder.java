public class Finder {
    public static void main(String[] args) throws Exception {
        for (String name : args) {
            System.out.println(Class.forName(name).getName());
        }
    }
}
