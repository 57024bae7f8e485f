import barebean.HardwareException;
import barebean.Store;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;

/** Makes seeded changes to the store and to a map, and compares them after each. */
public class Settings {
    public static void main(String[] args) {
        Random random = new Random(1);
        Map<String, byte[]> expected = new LinkedHashMap<>();
        int capacity = Store.freeBytes();
        int refused = 0;
        for (int step = 0; step < Integer.parseInt(args[0]); step++) {
            String key = "clé" + random.nextInt(8);
            byte[] value = new byte[random.nextInt(capacity / 3)];
            Arrays.fill(value, (byte) random.nextInt());
            if (random.nextInt(5) == 0) {
                Store.remove(key);
                expected.remove(key);
            } else if (!Arrays.equals(value, expected.get(key))) {
                try {
                    Store.put(key, value);
                    expected.remove(key);
                    expected.put(key, value);
                } catch (HardwareException failure) {
                    check(failure.reason() == HardwareException.Reason.FULL, failure.getMessage());
                    refused++;
                }
            }
            int free = capacity;
            for (Map.Entry<String, byte[]> entry : expected.entrySet()) {
                check(Arrays.equals(Store.get(entry.getKey()), entry.getValue()), "value");
                free -= 16 + (entry.getValue().length + 3) / 4 * 4;
            }
            check(Arrays.equals(Store.keys(), expected.keySet().toArray()) && Store.freeBytes() == free, "keys");
        }
        Store.clear();
        System.out.println(capacity + " " + (refused > 0) + " " + Store.keys().length + " " + Store.get("clé0"));
        for (String key : new String[] {"", "é".repeat(128)}) {
            try {
                Store.putInt(key, 1);
            } catch (IllegalArgumentException failure) {
                System.out.println(failure.getMessage());
            }
        }
    }

    static void check(boolean condition, String what) {
        if (!condition) {
            throw new AssertionError(what);
        }
    }
}
