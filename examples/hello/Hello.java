public class Hello {
    public static void main(String[] args) {
        System.out.println("Hello from Java on a Cortex-M");
    }
}
