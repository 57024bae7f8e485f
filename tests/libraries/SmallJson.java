// test: jars openjson.jar noggit.jar javax.json.jar javax.json-api.jar
import com.github.openjson.JSONObject;
import java.io.StringReader;
import javax.json.Json;
import org.noggit.JSONUtil;
import org.noggit.ObjectBuilder;

/** Three more JSON parsers. */
public class SmallJson {
    public static void main(String[] args) throws Exception {
        String text = "{\"id\": 7, \"flow\": [1.5, 2e3, null], \"name\": \"a\\tb\"}";
        System.out.println(new JSONObject(text).put("on", true).toString(2));
        System.out.println(JSONUtil.toJSON(ObjectBuilder.fromJSON(text)));
        System.out.println(Json.createReader(new StringReader(text)).readObject());
    }
}
