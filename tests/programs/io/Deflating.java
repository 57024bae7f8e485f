// test: skip stress
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32C;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.Inflater;

/** What Deflater writes, Inflater reads back. The arguments are a seed and a count. */
public class Deflating {
    static byte[] sample(Random random) {
        byte[] data = new byte[random.nextInt(7000) >> random.nextInt(3) * 4];
        int alphabet = 1 << random.nextInt(9);
        for (int i = 0; i < data.length; i++) {
            data[i] = (byte) random.nextInt(alphabet);
        }
        return data;
    }

    static byte[] pack(Deflater deflater, byte[] data, Random random) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        byte[] chunk = new byte[7 + random.nextInt(300)];
        int half = data.length / 2;
        int flush = new int[] {Deflater.NO_FLUSH, Deflater.SYNC_FLUSH, Deflater.FULL_FLUSH}[random.nextInt(3)];
        deflater.setInput(data, 0, half);
        for (int count = chunk.length; count == chunk.length || !deflater.needsInput();) {
            packed.write(chunk, 0, count = deflater.deflate(chunk, 0, chunk.length, flush));
        }
        deflater.setInput(data, half, data.length - half);
        for (deflater.finish(); !deflater.finished();) {
            packed.write(chunk, 0, deflater.deflate(chunk));
        }
        return packed.toByteArray();
    }

    public static void main(String[] args) throws Exception {
        Random random = new Random(args.length > 0 ? Long.parseLong(args[0]) : 1);
        for (int cases = args.length > 0 ? Integer.parseInt(args[1]) : 20; cases > 0; cases--) {
            byte[] data = sample(random);
            byte[] dictionary = sample(random);
            Deflater deflater = new Deflater(random.nextInt(11) - 1);
            if (dictionary.length % 3 == 1) {
                deflater.setDictionary(dictionary);
            }
            byte[] packed = pack(deflater, data, random);
            Inflater inflater = new Inflater();
            inflater.setInput(packed);
            byte[] back = new byte[data.length + 1];
            int count = inflater.inflate(back);
            if (inflater.needsDictionary()) {
                inflater.setDictionary(dictionary);
                count = inflater.inflate(back);
            }
            System.out.println(packed[1] + " " + deflater.getAdler() + " " + inflater.finished() + " "
                    + (packed.length < count + 60) + " " + Arrays.equals(data, Arrays.copyOf(back, count)));
        }
        byte[] text = "temperature=21.5;".repeat(400).getBytes();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(bytes, true)) {
            out.write(text);
            out.flush();
            System.out.println(
                    new GZIPInputStream(new ByteArrayInputStream(bytes.toByteArray())).readNBytes(text.length).length);
            out.write('!');
        }
        CRC32C crc = new CRC32C();
        crc.update(new GZIPInputStream(new ByteArrayInputStream(bytes.toByteArray())).readAllBytes());
        System.out.println((bytes.size() < 200) + " " + crc.getValue());
    }
}
