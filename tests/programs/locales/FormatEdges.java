import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.text.ChoiceFormat;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.Format;
import java.text.MessageFormat;
import java.text.NumberFormat;
import java.util.Arrays;
import java.util.Formatter;
import java.util.Locale;
import java.util.Scanner;
import java.util.concurrent.atomic.AtomicLong;

/** Equality, copies, checks, extremes and failures of the formats. */
public class FormatEdges extends NumberedChecks {
    public static void main(String[] args) {
        messages();
        decimals();
        formatters();
        scanners();
    }

    static void messages() {
        show(() -> new MessageFormat("at {0}").equals(new MessageFormat("at {0}")));
        show(() -> new MessageFormat("at {0}").equals(new MessageFormat("at {1}")));
        show(() -> new ChoiceFormat("0#a|1#b").equals(new ChoiceFormat(new double[] {0, 1}, new String[] {"a", "b"})));
        MessageFormat message = new MessageFormat("{1,number,#.0} {0} {1}", Locale.GERMANY);
        MessageFormat copy = (MessageFormat) message.clone();
        ((NumberFormat) copy.getFormats()[0]).setMinimumFractionDigits(3);
        copy.setFormatByArgumentIndex(0, NumberFormat.getPercentInstance(Locale.GERMANY));
        show(() -> message.toPattern() + " " + copy.toPattern() + " " + copy.format(new Object[] {0.5, 1234.5}));
        copy.setFormats(new Format[] {null});
        copy.setFormatsByArgumentIndex(new Format[] {new ChoiceFormat("0#low|1#high")});
        copy.setLocale(Locale.US);
        show(() -> copy.toPattern() + " " + copy.format(new Object[] {2, 1234.5}));
        kind(() -> {
            copy.setFormat(30, null);
            return copy;
        });
        show(() -> Arrays.toString(message.parse("1,5 {0} x")));
        show(() -> new ChoiceFormat("0#a#b"));
    }

    static void decimals() {
        DecimalFormat format = new DecimalFormat("0.00");
        show(() -> format.format(new AtomicLong(Long.MAX_VALUE)));
        show(() -> format.format(new BigDecimal("1E-999999999")));
        show(() -> format.parse("1E999999999") + " " + format.parse("1E-999999999"));
        show(() -> format.parse("-9223372036854775808") + " " + format.parse("9223372036854775808"));
        act(() -> format.setGroupingSize(-1));
        act(() -> format.setGroupingSize(128));
        format.setMinimumFractionDigits(1000);
        show(() -> format.format(0.5).length() + " " + format.format(BigDecimal.ONE).length());

        DecimalFormat german = new DecimalFormat("0", DecimalFormatSymbols.getInstance(Locale.GERMANY));
        german.applyLocalizedPattern("#.##0,0 %");
        show(() -> german.toPattern() + " " + german.format(-12.345));
        german.setDecimalFormatSymbols(DecimalFormatSymbols.getInstance(Locale.FRANCE));
        german.setPositivePrefix("%'");
        show(() -> german.format(12.345) + " " + german.getPositivePrefix() + " " + german.getNegativePrefix());
        show(() -> new DecimalFormat("0 items.").format(3));
        show(() -> new DecimalFormatSymbols(Locale.US).equals(new DecimalFormatSymbols(Locale.UK)));
    }

    static void formatters() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new Formatter(bytes, StandardCharsets.ISO_8859_1, Locale.GERMANY).format("%.1f\u00b0", 1.5).close();
        show(() -> Arrays.toString(bytes.toByteArray()));
        Formatter broken = new Formatter(new OutputStream() {
            @Override
            public void write(int unit) throws IOException {
                throw new IOException("full");
            }
        });
        broken.format("text").flush();
        show(broken::ioException);
        kind(() -> new Formatter((OutputStream) null));
        kind(() -> new Formatter(bytes, "no such charset"));
    }

    static void scanners() {
        Scanner scanner = new Scanner("300 word 0x1.8p1 line\nrest");
        show(scanner::nextByte);
        show(() -> scanner.nextInt() + " " + scanner.match().group());
        show(() -> scanner.hasNext("w(.)rd") + " " + scanner.match().group(1) + " " + scanner.next());
        show(() -> scanner.nextDouble() + scanner.nextLine() + scanner.match().group());
        show(() -> scanner.toString().startsWith("java.util.Scanner[delimiters=\\p{javaWhitespace}+]"));
        kind(() -> scanner.hasNext((java.util.regex.Pattern) null));
        scanner.close();
        show(scanner::tokens);
        show(() -> scanner.findAll("x"));
    }
}
