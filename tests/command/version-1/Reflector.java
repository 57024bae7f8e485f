public class Reflector {
    public static void main(String[] args) throws Exception {
        Class<?> type = Class.forName(args[0]);
        Object made = type.getConstructor().newInstance();
        System.out.println(type.getMethod(args[1]).invoke(made));
    }
}
