// test: jars kxml2.jar jsoup.jar
import java.io.ByteArrayInputStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.kxml2.io.KXmlParser;

/** An XML pull parser, and an HTML parser. */
public class Markup {
    public static void main(String[] args) throws Exception {
        KXmlParser parser = new KXmlParser();
        parser.setInput(new ByteArrayInputStream("<?xml version='1.0'?><a x='1'>b &amp; c<d/></a>".getBytes()), null);
        while (parser.next() != KXmlParser.END_DOCUMENT) {
            System.out.println(parser.getEventType() + " " + parser.getName() + " " + parser.getText());
        }
        Document page = Jsoup.parse("<title>Pump</title><p class=a>One &lt; <b>two<p>three &hellip;<table><td>4");
        System.out.println(page.title() + " " + page.select("p.a > b").text() + " " + page.text().length());
        System.out.println(page.select("table"));
    }
}
