/** The source of plain.bba, which is signed, is for the stm32f4discovery, and holds no library class. */
public class Plain {
    public static void main(String[] args) {
        System.out.println("plain");
    }
}
