package java.util.zip;

import java.nio.file.attribute.FileTime;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** A time of an extra field. It becomes a FileTime only on request, so that other programs link no java.time. */
final class EntryTime {
    final long millis;
    /** Those after the last whole millisecond. */
    final int micros;
    private FileTime exact;

    EntryTime(long millis, int micros) {
        this.millis = millis;
        this.micros = micros;
    }

    static EntryTime of(FileTime value, String name) {
        long millis = Objects.requireNonNull(value, name).toMillis();
        long micros = value.to(TimeUnit.MICROSECONDS) - 1000 * millis;
        EntryTime time = new EntryTime(millis, micros > -1000 && micros < 1000 ? (int) micros : 0);
        time.exact = value;
        return time;
    }

    static FileTime toFileTime(EntryTime time) {
        if (time == null || time.exact != null) {
            return time == null ? null : time.exact;
        }
        return time.micros == 0 ? FileTime.fromMillis(time.millis)
                                : FileTime.from(1000 * time.millis + time.micros, TimeUnit.MICROSECONDS);
    }
}
