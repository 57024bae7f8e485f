package java.net;

/**
 * The latest answers of look-ups. They let a permission for a name cover its addresses, though a check asks no name
 * server. One that has dropped out comes back whenever its InetAddress is used.
 */
final class KnownNames {
    private static final int CAPACITY = 32;

    /** The latest comes first. */
    private static final InetAddress[] ANSWERS = new InetAddress[CAPACITY];

    private KnownNames() {}

    static synchronized void note(InetAddress answer) {
        int at = 0;
        while (at < CAPACITY - 1 && ANSWERS[at] != null && !(answer.equals(ANSWERS[at]) && answer.name.equals(ANSWERS[at].name))) {
            at++;
        }
        System.arraycopy(ANSWERS, 0, ANSWERS, 1, at);
        ANSWERS[0] = answer;
    }

    /** Whether the address has a name that the permission covers. */
    static synchronized boolean isNamedBy(SocketPermission granted, InetAddress address) {
        for (InetAddress answer : ANSWERS) {
            if (address.equals(answer) && granted.coversName(answer.name)) {
                return true;
            }
        }
        return false;
    }
}
