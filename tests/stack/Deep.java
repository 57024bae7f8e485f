import barebean.Registers;

/** Takes the VM down its longest chains of calls, and prints how much of the C stack was written. */
public class Deep {
    interface I1 {
        Object FIELD = new Object();

        default int depth() {
            return 20;
        }
    }

    interface I2 extends I1 {}
    interface I3 extends I2 {}
    interface I4 extends I3 {}
    interface I5 extends I4 {}
    interface I6 extends I5 {}
    interface I7 extends I6 {}
    interface I8 extends I7 {}
    interface I9 extends I8 {}
    interface I10 extends I9 {}
    interface I11 extends I10 {}
    interface I12 extends I11 {}
    interface I13 extends I12 {}
    interface I14 extends I13 {}
    interface I15 extends I14 {}
    interface I16 extends I15 {}
    interface I17 extends I16 {}
    interface I18 extends I17 {}
    interface I19 extends I18 {}
    interface I20 extends I19 {}

    static class Leaf implements I20 {}

    /** The arguments are the stack's address and size. An emulator's RAM starts as zeros. */
    public static void main(String[] args) {
        I20 leaf = new Leaf();
        System.out.println(leaf.depth());
        System.out.println(Leaf.FIELD != null && (Object) leaf instanceof I1);
        System.out.println((long) (Math.tan(args.length * 1e300) * 1e9));
        int size = Integer.parseInt(args[1]);
        Registers stack = Registers.at(Integer.parseInt(args[0]), size);
        int unused = 0;
        while (stack.read(unused) == 0) {
            unused += 4;
        }
        System.out.println(size - unused);
    }
}
