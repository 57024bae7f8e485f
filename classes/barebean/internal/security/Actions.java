package barebean.internal.security;

/** Reads and writes a permission's list of actions. In a mask, each has the bit of its index among the names. */
public final class Actions {
    private Actions() {}

    public static int maskOf(String[] names, String actions) {
        String list = inLowerCase(actions).concat(",");
        int mask = 0;
        for (int start = 0, end; (end = list.indexOf(',', start)) >= 0; start = end + 1) {
            String action = list.substring(start, end).trim();
            int index = 0;
            while (!names[index].equals(action)) {
                if (++index == names.length) {
                    throw new IllegalArgumentException("invalid permission: ".concat(actions));
                }
            }
            mask |= 1 << index;
        }
        return mask;
    }

    public static String toString(String[] names, int mask) {
        StringBuilder list = new StringBuilder();
        for (int i = 0; i < names.length; i++) {
            if ((mask & 1 << i) != 0) {
                list.append(list.length() == 0 ? "" : ",").append(names[i]);
            }
        }
        return list.toString();
    }

    /** Only ASCII letters change. Folding more than a volume does would let a grant reach a second file. */
    public static String inLowerCase(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] += chars[i] >= 'A' && chars[i] <= 'Z' ? 'a' - 'A' : 0;
        }
        return new String(chars);
    }
}
