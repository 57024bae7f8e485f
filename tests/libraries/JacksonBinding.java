// test: jars jackson-databind.jar jackson-core.jar jackson-annotations.jar
// test: skip open linked compiled aot-mps2-an385
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import java.util.Map;

/** Trees and object mapping with Jackson. Its class files alone are larger than the flash of any board. */
public class JacksonBinding {
    public static class Valve {
        public String name;
        public List<Integer> steps;
    }

    public static void main(String[] args) throws Exception {
        ObjectMapper mapper = new ObjectMapper();
        String text = "{\"name\": \"inlet\", \"steps\": [1, 20, 300]}";
        JsonNode tree = mapper.readTree(text);
        System.out.println(tree.at("/steps/1") + " " + tree.toPrettyString());
        System.out.println(mapper.readValue(text, Map.class));
        System.out.println(mapper.writeValueAsString(mapper.readValue(text, Valve.class)));
    }
}
