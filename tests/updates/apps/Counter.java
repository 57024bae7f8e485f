import barebean.Store;

/** Shows the store, and then counts in it once for each character of its argument. */
public class Counter {
    public static void main(String[] args) {
        int count = Store.getInt("count", 0);
        System.out.println("found " + count + " " + Store.getString("name", "nothing"));
        Store.putString("name", "bean");
        for (int i = args[0].length(); i > 0; i--) {
            Store.putInt("count", ++count);
            Store.put("filler", new byte[100 + count % 2]);
            System.out.println("stored " + count);
        }
        System.out.println("done");
    }
}
