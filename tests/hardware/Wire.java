import barebean.Registers;

/**
 * Changes the level of an input on the emulated lm3s6965evb's port B, at an exact moment. QEMU keeps an
 * output's level when the pin turns into an input again, and takes that for an edge.
 */
final class Wire {
    private static final Registers PORT_B = Registers.at(0x40005000, 0x404);
    private static final int DIRECTION = 0x400;

    private Wire() {
    }

    static synchronized void set(int pin, boolean high) {
        PORT_B.modify(DIRECTION, 1 << pin, -1);
        PORT_B.write(4 << pin, high ? 0xff : 0);
        PORT_B.modify(DIRECTION, 1 << pin, 0);
    }

    static void pulse(int pin, int count) {
        for (int i = 0; i < count; i++) {
            set(pin, true);
            set(pin, false);
        }
        // Compiled code might otherwise go a little further before the listeners have their turn.
        Thread.yield();
    }
}
