// test: jars commons-lang3.jar
// test: skip stress
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.BitField;
import org.apache.commons.lang3.Range;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.builder.HashCodeBuilder;
import org.apache.commons.lang3.math.Fraction;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.lang3.tuple.Pair;

/** Strings, numbers and arrays from Apache Commons Lang. */
public class CommonsLang {
    public static void main(String[] args) {
        String[] parts = StringUtils.split("set  speed 1200", ' ');
        System.out.println(StringUtils.join(parts, '|'));
        System.out.println(StringUtils.leftPad(parts[2], 8, '0') + " " + StringUtils.capitalize(parts[1]));
        System.out.println(
                StringUtils.abbreviate("a rather long status line", 12) + StringUtils.center("ok", 8, '*'));
        System.out.println(
                StringUtils.substringBetween("$GPGGA,1,2*47", "$", "*") + " " + StringUtils.isBlank(" \t"));
        System.out.println(NumberUtils.toInt(parts[2], -1) + " " + NumberUtils.toInt("x", -1));
        int[] v = ArrayUtils.addAll(new int[] {1, 2}, 3, 4);
        ArrayUtils.reverse(v);
        System.out.println(java.util.Arrays.toString(v) + " " + NumberUtils.max(v));
        System.out.println(Fraction.getFraction(3, 4).add(Fraction.getFraction(5, 6)).toProperString());
        System.out.println(Pair.of("k", 7) + " " + Range.between(1, 10).contains(7));
        System.out.println(new BitField(0x0F0).getValue(0xABC) + " "
                + new HashCodeBuilder().append(v).append("x").toHashCode());
    }
}
