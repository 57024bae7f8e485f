import barebean.I2c;
import barebean.devices.At24c;
import java.util.Arrays;
import java.util.Random;

/** Two threads make random writes and reads, each in its half of an EEPROM. Prints what it should then hold. */
public class Storing {
    public static void main(String[] args) throws InterruptedException {
        At24c memory = new At24c(I2c.open(), Integer.parseInt(args[0]));
        byte[] model = new byte[memory.size()];
        Arrays.fill(model, (byte) -1);
        Thread other = new Thread(() -> exercise(memory, model, model.length / 2));
        other.start();
        exercise(memory, model, 0);
        other.join();
        Attempt.show("past the end", () -> memory.write(memory.size() - 1, new byte[2]));
        Attempt.show("nothing", () -> memory.read(memory.size(), new byte[0]));
        System.out.println(Arrays.hashCode(model));
    }

    private static void exercise(At24c memory, byte[] model, int start) {
        Random random = new Random(start);
        for (int round = 0; round < 6; round++) {
            byte[] bytes = new byte[1 + random.nextInt(Math.min(model.length / 2, 150) - 2)];
            int position = start + 1 + random.nextInt(model.length / 2 - bytes.length - 1);
            random.nextBytes(bytes);
            memory.write(position, bytes);
            System.arraycopy(bytes, 0, model, position, bytes.length);
            byte[] around = new byte[bytes.length + 2];
            memory.read(position - 1, around);
            if (!Arrays.equals(around, Arrays.copyOfRange(model, position - 1, position + bytes.length + 1))) {
                System.out.println("wrong bytes at " + position);
            }
        }
    }
}
