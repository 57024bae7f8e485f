// test: jars json-simple.jar
// test: skip stress
import java.util.Map;
import java.util.TreeMap;
import org.json.simple.JSONArray;
import org.json.simple.JSONObject;
import org.json.simple.JSONValue;
import org.json.simple.parser.JSONParser;
import org.json.simple.parser.ParseException;

/** Parses and prints JSON with json-simple. */
@SuppressWarnings({"deprecation", "unchecked"})
public class JsonSimple {
    public static void main(String[] args) throws Exception {
        JSONObject o = (JSONObject) new JSONParser().parse(
                "{\"id\":42,\"name\":\"pump \\\"A\\\"\",\"on\":true,\"t\":[21.5,-3e2,0.1],\"x\":null}");
        Map<String, Object> sorted = new TreeMap<>(o);
        for (Map.Entry<String, Object> e : sorted.entrySet()) {
            System.out.println(e.getKey() + " = " + e.getValue());
        }
        JSONArray a = new JSONArray();
        a.add(1L);
        a.add("two\n");
        sorted.put("more", a);
        System.out.println(JSONValue.toJSONString(sorted));
        try {
            new JSONParser().parse("[1,}");
        } catch (ParseException e) {
            System.out.println("error at " + e.getPosition());
        }
    }
}
