import barebean.Registers;

/** Makes the CPU fault. */
public class Fault {
    public static void main(String[] args) {
        System.out.println("<" + args[0] + ">");
        Registers.at(0x70000000, 4).read(0);
    }
}
