// test: jars jackson-dataformat-cbor.jar jackson-core.jar
// test: skip stress
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.cbor.CBORFactory;
import java.io.ByteArrayOutputStream;

/** Writes a CBOR message with Jackson, and reads it back. */
public class JacksonCbor {
    public static void main(String[] args) throws Exception {
        CBORFactory f = new CBORFactory();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (JsonGenerator g = f.createGenerator(out)) {
            g.writeStartObject();
            g.writeNumberField("id", 42);
            g.writeStringField("name", "pump");
            g.writeArrayFieldStart("t");
            g.writeNumber(21.5);
            g.writeNumber(1L << 40);
            g.writeBoolean(true);
            g.writeEndArray();
            g.writeEndObject();
        }
        byte[] b = out.toByteArray();
        System.out.println(b.length + " bytes, hash " + java.util.Arrays.hashCode(b));
        try (JsonParser p = f.createParser(b)) {
            for (JsonToken t; (t = p.nextToken()) != null;) {
                System.out.println(t + " " + p.getText());
            }
        }
    }
}
