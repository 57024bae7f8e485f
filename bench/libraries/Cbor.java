// bench: jars jackson-dataformat-cbor.jar jackson-core.jar
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.cbor.CBORFactory;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** Jackson writes messages in CBOR, and reads them back. */
public class Cbor {
    static byte[] write(CBORFactory factory, int number) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (JsonGenerator message = factory.createGenerator(out)) {
            message.writeStartObject();
            message.writeNumberField("sequence", number);
            message.writeStringField("station", "pump-" + number % 9);
            message.writeArrayFieldStart("readings");
            for (int i = 0; i < 20; i++) {
                message.writeNumber(number * i * i);
            }
            message.writeEndArray();
            message.writeEndObject();
        }
        return out.toByteArray();
    }

    static int run(int messages) throws IOException {
        CBORFactory factory = new CBORFactory();
        int checksum = 0;
        for (int i = 0; i < messages; i++) {
            try (JsonParser parser = factory.createParser(write(factory, i))) {
                for (JsonToken token; (token = parser.nextToken()) != null;) {
                    checksum = checksum * 31 + (token.isNumeric() ? parser.getIntValue() : parser.getText().hashCode());
                }
            }
        }
        return checksum;
    }

    public static void main(String[] args) throws IOException {
        long started = System.nanoTime();
        int checksum = run(500);
        System.out.println("Cbor " + (System.nanoTime() - started) + " " + checksum);
    }
}
