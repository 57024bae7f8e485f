package barebean;

import barebean.internal.Guard;
import barebean.vm.Vm;

/**
 * A block of 32-bit registers, for drivers written in Java. Each read or write is exactly one bus access.
 * Nothing checks what lies at the address: a wrong one can fault the CPU or corrupt the VM.
 *
 * <pre>{@code
 * Registers systemControlBlock = Registers.at(0xE000ED00, 0x40);
 * int cpuId = systemControlBlock.read(0);
 * }</pre>
 */
public final class Registers {
    private final int base;
    private final int size;

    private Registers(int base, int size) {
        this.base = base;
        this.size = size;
    }

    /**
     * Gives access to a range of addresses.
     *
     * @param address the first register's address, a multiple of 4
     * @param size the block's size in bytes, a positive multiple of 4
     * @return the block
     */
    public static Registers at(int address, int size) {
        if (size <= 0 || ((address | size) & 3) != 0 || address < 0 && address + size > 0) {
            throw new IllegalArgumentException(
                    "no block of " + size + " bytes starts at 0x" + Integer.toHexString(address));
        }
        if (System.getSecurityManager() != null) {
            Guard.check("registers", Integer.toHexString(address) + "-" + Integer.toHexString(address + size - 1));
        }
        return new Registers(address, size);
    }

    /**
     * Reads a register.
     *
     * @param offset in bytes from the start of the block, a multiple of 4
     * @return its value
     */
    public int read(int offset) {
        if ((offset & 0x80000003) != 0 || offset >= size) {
            throw outside(offset);
        }
        return Vm.peek(base + offset);
    }

    /**
     * Writes a register.
     *
     * @param offset in bytes from the start of the block, a multiple of 4
     * @param value its new value
     */
    public void write(int offset, int value) {
        if ((offset & 0x80000003) != 0 || offset >= size) {
            throw outside(offset);
        }
        Vm.poke(base + offset, value);
    }

    /**
     * Reads a register and writes it back with some bits changed. No other thread runs in between.
     *
     * @param offset in bytes from the start of the block, a multiple of 4
     * @param mask the bits to change
     * @param value their new values, in place
     */
    public void modify(int offset, int mask, int value) {
        if ((offset & 0x80000003) != 0 || offset >= size) {
            throw outside(offset);
        }
        int address = base + offset;
        Vm.poke(address, Vm.peek(address) & ~mask | value & mask);
    }

    private IndexOutOfBoundsException outside(int offset) {
        return new IndexOutOfBoundsException("no register at offset " + offset + " of " + size + " bytes");
    }
}
