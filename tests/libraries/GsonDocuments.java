// test: jars gson.jar
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonSyntaxException;
import com.google.gson.annotations.SerializedName;
import com.google.gson.reflect.TypeToken;
import java.util.List;
import java.util.Map;

/** Trees, streams and object mapping with Gson. */
public class GsonDocuments {
    enum Mode { IDLE, RUNNING }

    static class Pump {
        @SerializedName("id")
        int number;
        Mode mode;
        List<Double> flow;
        Map<String, Long> limits;
    }

    public static void main(String[] args) throws Exception {
        String text =
                "{\"id\": 7, \"mode\": \"RUNNING\", \"flow\": [1.5, 2e3], \"limits\": {\"\\u0041\": 12345678901}}";
        JsonObject tree = JsonParser.parseString(text).getAsJsonObject();
        System.out.println(tree + " " + tree.getAsJsonArray("flow").get(1).getAsBigDecimal());
        Gson gson = new GsonBuilder().setPrettyPrinting().create();
        Pump pump = gson.fromJson(text, Pump.class);
        System.out.println(pump.number + " " + pump.mode + " " + pump.flow + " " + pump.limits);
        System.out.println(gson.toJson(pump));
        System.out.println(gson.fromJson("{a: [1, 2]}", new TypeToken<Map<String, List<Integer>>>() {}));
        try {
            gson.fromJson("{\"id\": [", Pump.class);
        } catch (JsonSyntaxException e) {
            System.out.println(e.getMessage());
        }
    }
}
