// test: jars jackson-core.jar jackson-dataformat-smile.jar jackson-dataformat-yaml.jar snakeyaml.jar
// test: jars jackson-jr-objects.jar
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.dataformat.smile.SmileFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.ByteArrayOutputStream;
import java.util.HexFormat;

/** Turns YAML into Smile and reads it back, and binds JSON with Jackson jr. */
public class JacksonFormats {
    public static class Valve {
        public String name;
        public int[] steps;
    }

    public static void main(String[] args) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonParser in = new YAMLFactory().createParser("name: inlet\nsteps: [1, 2.5, 12345678901234567890]\n");
                JsonGenerator out = new SmileFactory().createGenerator(bytes)) {
            in.nextToken();
            out.copyCurrentStructure(in);
        }
        System.out.println(HexFormat.of().formatHex(bytes.toByteArray()));
        System.out.println(JSON.std.mapFrom(new SmileFactory().createParser(bytes.toByteArray())));
        System.out.println(JSON.std.asString(JSON.std.beanFrom(Valve.class, "{\"name\":\"a\",\"steps\":[4]}")));
    }
}
