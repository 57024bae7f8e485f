import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lambdas and streams: a logger calibrates each batch of readings, applies its rules, and summarizes the batch. */
public class Telemetry {
    record Reading(int channel, int time, int value) {}

    private static final int CHANNELS = 4, BATCH = 96;

    private final List<IntUnaryOperator> calibration = new ArrayList<>();
    private final List<Predicate<Reading>> rules = new ArrayList<>();
    private final Noise noise = new Noise(12);
    private int checksum;

    static Predicate<Reading> above(int channel, int limit) {
        return reading -> reading.channel() == channel && reading.value() > limit;
    }

    static IntUnaryOperator linear(int gain, int offset) {
        return raw -> raw * gain / 16 + offset;
    }

    Reading acquire(int time) {
        int channel = noise.below(CHANNELS);
        return new Reading(channel, time, calibration.get(channel).applyAsInt(noise.below(1024)));
    }

    void report(int figure) {
        checksum = checksum * 31 + figure;
    }

    void summarize(int start) {
        List<Reading> batch = IntStream.range(start, start + BATCH)
                .mapToObj(this::acquire)
                .collect(Collectors.toList());
        batch.removeIf(reading -> reading.value() < 40);
        rules.forEach(rule -> report((int) batch.stream().filter(rule).count()));
        for (int i = 0; i < CHANNELS; i++) {
            int channel = i;
            IntSummaryStatistics values = batch.stream()
                    .filter(reading -> reading.channel() == channel)
                    .mapToInt(Reading::value)
                    .summaryStatistics();
            report(values.getCount() == 0 ? 0 : values.getMax() - values.getMin() + (int) values.getSum());
        }
        report(batch.stream().mapToInt(reading -> reading.value() * reading.value() / 256).sum());
        report(batch.stream().anyMatch(reading -> reading.value() > 1150) ? 1 : 0);
        batch.stream()
                .filter(reading -> reading.value() > 800)
                .sorted(Comparator.comparingInt(Reading::value).reversed().thenComparingInt(Reading::time))
                .limit(5)
                .forEach(reading -> report(reading.time()));
    }

    static int run(int batches) {
        Telemetry telemetry = new Telemetry();
        for (int channel = 0; channel < CHANNELS; channel++) {
            telemetry.calibration.add(channel == 0 ? raw -> raw * raw / 1024 : linear(14 + channel, 25 * channel));
            telemetry.rules.add(above(channel, 700 + 50 * channel));
        }
        telemetry.rules.add(reading -> reading.value() < 100 && reading.time() % 2 == 0);
        for (int batch = 0; batch < batches; batch++) {
            telemetry.summarize(batch * BATCH);
        }
        return telemetry.checksum;
    }

    public static void main(String[] args) {
        new Stopwatch("Telemetry").stop(run(75));
    }
}
