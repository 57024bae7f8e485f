// test: jars snakeyaml.jar
import java.util.Date;
import java.util.Map;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;

/** Loads and dumps YAML. */
public class SnakeYaml {
    public static void main(String[] args) throws Exception {
        Yaml yaml = new Yaml();
        Map<String, Object> settings =
                yaml.load("name: pump\nrates: &r [1, 0x10, 2.5e3]\nsame: *r\ntext: |\n  a\n  b\n");
        System.out.println(settings);
        System.out.println(yaml.dump(settings));
        Date date = yaml.load("2024-02-29T12:30:00Z");
        System.out.println(date.getTime() + " " + yaml.dump(date));
        try {
            yaml.load("a: [1");
        } catch (YAMLException e) {
            System.out.println(e.getMessage());
        }
    }
}
