// test: jars gson.jar
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.math.BigDecimal;
import java.util.Date;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Gson with a record, nested objects, and the library's value classes. */
public class GsonValues {
    record Point(int x, double y) {}

    static class Limit {
        BigDecimal most;
    }

    static class Zone {
        String name;
    }

    static class Site {
        Point place;
        Limit[] limits;
        Map<Integer, Zone> byZone;
        Set<UUID> sensors;
        Date since;
    }

    public static void main(String[] args) {
        Gson gson = new GsonBuilder().setDateFormat("yyyy-MM-dd").serializeNulls().create();
        Site site = gson.fromJson("{place: {x: 1, y: 2}, limits: [{most: 1.50}], byZone: {'3': {}}, "
                + "sensors: ['00000000-0000-0001-0000-000000000002'], since: '2024-02-29'}", Site.class);
        System.out.println(site.place + " " + gson.toJson(site));
    }
}
