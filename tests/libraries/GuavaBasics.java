// test: jars guava.jar
import com.google.common.base.CaseFormat;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Multimap;
import com.google.common.collect.Range;
import com.google.common.collect.Sets;
import com.google.common.collect.TreeMultimap;
import com.google.common.hash.Hashing;
import com.google.common.io.BaseEncoding;
import com.google.common.math.BigIntegerMath;
import com.google.common.math.LongMath;
import com.google.common.math.Stats;
import com.google.common.primitives.UnsignedLong;
import com.google.common.util.concurrent.SettableFuture;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;

/** Collections, hashing, text, arithmetic and a cache from Guava. */
public class GuavaBasics {
    public static void main(String[] args) throws Exception {
        ImmutableMap<String, Integer> map = ImmutableMap.of("a", 1, "b", 2, "c", 3);
        System.out.println(Joiner.on(';').withKeyValueSeparator('=').join(map) + Sets.powerSet(map.keySet()).size());
        Multimap<Integer, String> words = TreeMultimap.create();
        Splitter.on(',').trimResults().split("one, three ,two").forEach(word -> words.put(word.length(), word));
        System.out.println(words + " " + Range.closedOpen(1, 5)
                + CaseFormat.LOWER_CAMEL.to(CaseFormat.UPPER_UNDERSCORE, "maxRate"));
        System.out.println(
                Hashing.murmur3_128().hashString("pump", StandardCharsets.UTF_8) + " " + Hashing.sha256().hashInt(1));
        System.out.println(Hashing.crc32c().hashLong(5) + " " + BaseEncoding.base32().encode("pump".getBytes()));
        System.out.println(
                BigIntegerMath.sqrt(BigIntegerMath.factorial(30), RoundingMode.UP) + " " + LongMath.isPrime(1000003));
        System.out.println(Stats.of(1, 2, 4) + " " + UnsignedLong.MAX_VALUE);
        Cache<String, Integer> cache = CacheBuilder.newBuilder().maximumSize(1).recordStats().build();
        System.out.println(
                cache.get("a", () -> 1) + cache.get("b", () -> 2) + " " + cache.asMap() + cache.stats().missCount());
        SettableFuture<String> future = SettableFuture.create();
        future.set("done");
        System.out.println(future.get());
    }
}
