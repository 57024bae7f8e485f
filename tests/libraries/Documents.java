// test: jars json-smart.jar jettison.jar opencsv.jar commons-lang3.jar xpp3.jar
import com.opencsv.CSVReader;
import java.io.StringReader;
import java.util.Arrays;
import net.minidev.json.JSONValue;
import org.codehaus.jettison.json.JSONObject;
import org.xmlpull.v1.XmlPullParser;
import org.xmlpull.v1.XmlPullParserFactory;

/** JSON, CSV and XML through four more parsers. */
public class Documents {
    public static void main(String[] args) throws Exception {
        String json = "{\"a\": [1, 2.50, 1e400, \"\\u00e9\"], \"b\": null}";
        System.out.println(JSONValue.toJSONString(JSONValue.parseWithException(json)));
        System.out.println(new JSONObject("{a: [1, 2.50], b: {c: true}}").toString(1));
        System.out.println(Arrays.toString(new CSVReader(new StringReader("1,\"a\"\"b\r\nc\",\r\n")).readNext()));
        XmlPullParser xml = XmlPullParserFactory.newInstance().newPullParser();
        xml.setInput(new StringReader("<a n='1'>x &amp; y</a>"));
        while (xml.next() != XmlPullParser.END_DOCUMENT) {
            System.out.println(xml.getName() + " " + xml.getText());
        }
    }
}
