// test: jars typesafe-config.jar ini4j.jar
import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import java.io.StringReader;
import org.ini4j.Ini;

/** Parses HOCON and an INI file. */
public class Settings {
    public static void main(String[] args) throws Exception {
        Config config = ConfigFactory.parseString("pump { rate = 3, wait = 2 seconds }, twin = ${pump.rate}").resolve();
        System.out.println(config.getInt("twin") + " " + config.getDuration("pump.wait"));
        Ini ini = new Ini(new StringReader("[pump]\r\nrate = 3\r\n"));
        System.out.println(ini.get("pump", "rate", int.class));
        ini.store(System.out);
    }
}
