// test: jars commons-csv.jar univocity-parsers.jar
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import java.io.StringReader;
import java.util.Arrays;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;

/** Two CSV parsers. */
public class Tables {
    public static void main(String[] args) throws Exception {
        String text = "name,note\npump,\"a, \"\"b\"\"\"\nfan,\n";
        for (CSVRecord row : CSVFormat.DEFAULT.builder().setHeader().build().parse(new StringReader(text))) {
            System.out.println(row.toMap() + " " + CSVFormat.TDF.format(row.get(0), row.get("note"), 1.5));
        }
        System.out.println(
                Arrays.deepToString(new CsvParser(new CsvParserSettings()).parseAll(new StringReader(text)).toArray()));
    }
}
