import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What a class file of the library offers. A JVM refuses to define another {@code java.*} class, so reflection
 * cannot tell.
 *
 * @param members each public or protected member's name, followed by its descriptor
 */
record LibraryClass(String name, List<String> supertypes, Set<String> members) {
    static LibraryClass read(byte[] bytes) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        in.skipBytes(8);
        Object[] constants = readConstants(in);
        in.skipBytes(2);
        String name = className(constants, in.readUnsignedShort());
        List<String> supertypes = new ArrayList<>();
        int superclass = in.readUnsignedShort();
        if (superclass != 0) {
            supertypes.add(className(constants, superclass));
        }
        for (int left = in.readUnsignedShort(); left > 0; left--) {
            supertypes.add(className(constants, in.readUnsignedShort()));
        }
        Set<String> members = new HashSet<>();
        readMembers(in, constants, members);
        readMembers(in, constants, members);
        return new LibraryClass(name, supertypes, members);
    }

    /** Keeps the text of each Utf8 constant and the index in each Class constant (JVMS 4.4). */
    private static Object[] readConstants(DataInputStream in) throws IOException {
        Object[] constants = new Object[in.readUnsignedShort()];
        for (int i = 1; i < constants.length; i++) {
            switch (in.readUnsignedByte()) {
                case 1 -> constants[i] = in.readUTF();
                case 7 -> constants[i] = in.readUnsignedShort();
                case 5, 6 -> constants[i++] = in.readLong();
                case 8, 16 -> in.skipBytes(2);
                case 15 -> in.skipBytes(3);
                default -> in.skipBytes(4);
            }
        }
        return constants;
    }

    private static String className(Object[] constants, int index) {
        return ((String) constants[(Integer) constants[index]]).replace('/', '.');
    }

    private static void readMembers(DataInputStream in, Object[] constants, Set<String> members)
            throws IOException {
        for (int left = in.readUnsignedShort(); left > 0; left--) {
            int access = in.readUnsignedShort();
            String signature = (String) constants[in.readUnsignedShort()] + constants[in.readUnsignedShort()];
            if (Modifier.isPublic(access) || Modifier.isProtected(access)) {
                members.add(signature);
            }
            for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
                in.skipBytes(2);
                in.skipBytes(in.readInt());
            }
        }
    }
}
