import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;

public class Generators extends NamedChecks {
    static void draw(RandomGenerator random) {
        for (int i = 0; i < 6; i++) {
            byte[] bytes = new byte[9];
            random.nextBytes(bytes);
            show("plain", () -> new Object[] {bytes, random.nextInt(), random.nextLong(), random.nextBoolean(),
                random.nextFloat(), random.nextDouble()});
            show("bounded", () -> new Object[] {random.nextInt(64), random.nextInt(1_500_000_000), random.nextInt(-5, 3),
                random.nextInt(7, 1_400_000_000), random.nextInt(-2_000_000_000, 900_000_000), random.nextLong(1000),
                random.nextLong(-9, Long.MAX_VALUE), random.nextLong(3, 5L << 60), random.nextDouble(3),
                random.nextDouble(-1, 1), random.nextFloat(2, 5)});
        }
        show("streams", () -> new Object[] {random.ints(3).toArray(), random.ints(3, 0, 10).toArray(),
            random.longs(2, 5, 50).toArray(), random.doubles(2).toArray(), random.ints(1, 7).limit(3).toArray()});
        show("empty", () -> random.nextInt(0));
        show("empty", () -> random.nextLong(5, 5));
        show("empty", () -> random.ints(-1));
    }

    public static void main(String[] args) {
        Random random = new Random(42);
        draw(random);
        show("gaussian", () -> new double[] {random.nextGaussian(), random.nextGaussian(), random.nextGaussian()});
        SplittableRandom splittable = new SplittableRandom(42);
        draw(splittable);
        draw(splittable.split());
        show("unseeded", () -> new Random().nextLong() != new Random().nextLong());
        show("shared", () -> ThreadLocalRandom.current().nextInt(5, 6));
        UUID id = UUID.randomUUID();
        show("random id", () -> id.version() + " " + id.variant() + " " + id.equals(UUID.randomUUID()));
        show("named id", () -> UUID.nameUUIDFromBytes("pump".getBytes()));
        for (String text : new String[] {"c232ab00-9414-11ec-b3c8-9f6bdeced846", "1-2-3-4-5", "1-2-3-4", "f".repeat(37)}) {
            show("id", () -> UUID.fromString(text) + " " + UUID.fromString(text).hashCode());
            show("time", () -> UUID.fromString(text).timestamp() + " " + UUID.fromString(text).node());
        }
    }
}
