import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.HexFormat;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Arguments that the utilities must refuse, and what they leave behind when they do. */
public class Refusals extends NumberedChecks {
    static void text() throws Exception {
        ByteBuffer damaged = ByteBuffer.wrap("QU*D".getBytes());
        kind(() -> Base64.getDecoder().decode(damaged));
        show(damaged::position);
        for (String text : List.of("QUJD", "QUJD*", "QUJDQ", "QUJDQQ=x")) {
            kind(() -> Base64.getDecoder().wrap(new ByteArrayInputStream(text.getBytes())).readAllBytes().length);
        }
        OutputStream encoder = Base64.getEncoder().wrap(new ByteArrayOutputStream() {
            @Override
            public void close() {
                System.out.println("closed after " + this);
            }
        });
        encoder.write(1);
        encoder.close();
        encoder.close();

        HexFormat hex = HexFormat.of();
        show(() -> hex.withDelimiter("\r\n"));
        show(() -> hex.withPrefix("\", suffix: \"").equals(hex.withSuffix("\", suffix: \"")));
        kind(() -> hex.parseHex("00", 1, 3));
        kind(() -> hex.parseHex(new char[2], 2, 1));
        kind(() -> Integer.parseUnsignedInt("12", 1, 3, 10));
        kind(() -> Long.parseLong(null, 2, 1, 10));

        Properties mixed = new Properties();
        mixed.put("number", 1);
        kind(() -> {
            mixed.list(new PrintWriter(new StringWriter()));
            return 0;
        });
    }

    static void numbers() {
        show(() -> new DoubleSummaryStatistics(1, Double.NaN, 1, 1));
        show(() -> new DoubleSummaryStatistics(1, Double.NaN, Double.NaN, Double.NaN));
        kind(() -> BigDecimal.ONE.setScale(0, (RoundingMode) null));
        kind(() -> BigDecimal.TEN.divide(BigDecimal.ONE, (RoundingMode) null));
        show(() -> new Random(1).doubles(0, Double.POSITIVE_INFINITY));
        show(() -> BitSet.valueOf(new long[] {1, 0}).size());
        show(() -> Runtime.version().equals(Runtime.version()) + " "
                        + Runtime.version().compareTo(Runtime.version()));
    }

    static void suppressed() {
        Throwable failure = new Error("first");
        failure.setStackTrace(new StackTraceElement[0]);
        for (int i = 0; i < 5; i++) {
            Throwable other = new Error("later " + i);
            other.setStackTrace(new StackTraceElement[0]);
            failure.addSuppressed(other);
            show(() -> failure.getSuppressed().length);
        }
        failure.printStackTrace(System.out);
    }

    static void streams() {
        kind(() -> Stream.of(1, 2).toArray(size -> new Integer[size + 1]));
        kind(() -> Stream.empty().reduce(0, null, Integer::sum));
        kind(() -> IntStream.empty().collect(Object::new, null, (a, b) -> {}));
        kind(() -> Stream.of(1).collect(Collectors.toCollection(null)));
        kind(() -> Stream.of(1).collect(Collectors.toMap(key -> key, key -> key, null)));
        kind(() -> Stream.of(1).collect(Collectors.toMap(key -> key, key -> key, (a, b) -> a, null)));
        kind(() -> Stream.of(1).collect(Collectors.groupingBy(key -> key, null, Collectors.toList())));
        kind(() -> Collectors.toUnmodifiableMap(null, null));
        kind(() -> Collectors.mapping(key -> key, null));
        kind(() -> Collectors.teeing(Collectors.toList(), Collectors.toList(), null));
        for (Collector<Object, ?, ?> collector :
                List.<Collector<Object, ?, ?>>of(Collectors.toList(), Collectors.toSet(),
                        Collectors.toUnmodifiableSet(), Collectors.toConcurrentMap(key -> key, key -> key),
                        Collectors.groupingByConcurrent(key -> key))) {
            show(() -> collector.characteristics().contains(Collector.Characteristics.UNORDERED) + " "
                            + collector.characteristics().contains(Collector.Characteristics.CONCURRENT)
                            + Stream.of(1).collect(collector));
        }
        show(() -> StreamSupport
                                   .stream(Spliterators.spliterator(
                                                   List.of(1, 2).iterator(), 9, Spliterator.CONCURRENT),
                                           false)
                                   .count());
        Spliterator.OfInt begun = Spliterators.spliterator(IntStream.range(0, 3).iterator(), 3, 0);
        begun.tryAdvance((int first) -> {});
        show(() -> StreamSupport.intStream(begun, false).sum());
    }

    public static void main(String[] args) throws Exception {
        text();
        numbers();
        suppressed();
        streams();
    }
}
