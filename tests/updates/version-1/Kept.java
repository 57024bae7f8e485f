import barebean.Store;

/** The source of the archives in this folder. It shows its launch settings, a resource and the store. */
public class Kept {
    public static void main(String[] args) throws Exception {
        if (args[0].equals("rejected")) {
            for (int count = 1; count <= 70; count++) {
                Store.putString("clé", "ünï");
                Store.putInt("count", count);
            }
            Store.putInt("gone", 1);
            Store.remove("gone");
            System.exit(1);
        }
        String note = new String(Kept.class.getResourceAsStream("/note.txt").readAllBytes());
        System.out.println(args[0] + " " + System.getProperty("key") + " " + note + " " + asserts());
        for (String key : Store.keys()) {
            System.out.println(key + "=" + Store.getString(key, null));
        }
        System.out.print(Store.keys().length == 0 ? "empty\n" : "");
    }

    static boolean asserts() {
        return Kept.class.desiredAssertionStatus();
    }
}
