// test: jars commons-text.jar commons-lang3.jar commons-io.jar commons-collections4.jar commons-cli.jar commons-codec.jar
import java.io.ByteArrayInputStream;
import java.util.Map;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Options;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.codec.language.DoubleMetaphone;
import org.apache.commons.codec.net.URLCodec;
import org.apache.commons.collections4.map.LRUMap;
import org.apache.commons.collections4.trie.PatriciaTrie;
import org.apache.commons.io.EndianUtils;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.builder.ToStringBuilder;
import org.apache.commons.lang3.builder.ToStringStyle;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.lang3.time.DateFormatUtils;
import org.apache.commons.lang3.time.DurationFormatUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.StringSubstitutor;
import org.apache.commons.text.WordUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** More of Apache Commons. */
public class CommonsUtilities {
    int speed = 12;

    public static void main(String[] args) throws Exception {
        System.out.println(StringEscapeUtils.escapeHtml4("a < \u00e9") + WordUtils.wrap("one two three", 8));
        System.out.println(LevenshteinDistance.getDefaultInstance().apply("kitten", "sitting"));
        System.out.println(new StringSubstitutor(Map.of("a", 1)).replace("${a} ${b:-2}"));
        System.out.println(IOUtils.readLines(new ByteArrayInputStream("a\r\nb".getBytes()), "UTF-8"));
        System.out.println(FilenameUtils.normalize("/a/./b/../c.txt") + EndianUtils.swapInteger(1));
        LRUMap<Integer, Integer> recent = new LRUMap<>(2);
        for (int i = 0; i < 4; i++) {
            recent.put(i, i * i);
        }
        System.out.println(recent + " " + new PatriciaTrie<>(Map.of("ab", 1, "ac", 2, "b", 3)).prefixMap("a"));
        Options options = new Options().addOption("r", "rate", true, "the rate");
        System.out.println(new DefaultParser().parse(options, new String[] {"--rate=9"}).getOptionValue("r"));
        System.out.println(DigestUtils.sha512Hex("a") + DigestUtils.sha384Hex("b") + DigestUtils.md5Hex("c"));
        System.out.println(new DoubleMetaphone().encode("Thompson") + new URLCodec().encode("a b&c"));
        System.out.println(ToStringBuilder.reflectionToString(new CommonsUtilities(), ToStringStyle.JSON_STYLE));
        System.out.println(DurationFormatUtils.formatDurationHMS(12345678) + NumberUtils.createNumber("1.5e400"));
        System.out.println(
                DateFormatUtils.formatUTC(1_700_000_000_000L, "EEE yyyy-MM-dd HH:mm") + StringUtils.swapCase("aB"));
    }
}
