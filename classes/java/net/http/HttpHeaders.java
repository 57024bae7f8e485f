package java.net.http;

import barebean.internal.http.HeaderList;
import barebean.internal.http.Syntax;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.BiPredicate;

/** {@link #of} refuses a name or a value that could not be sent. */
public final class HttpHeaders {
    /** Never changed. */
    final HeaderList list;

    HttpHeaders(HeaderList list) {
        this.list = list;
    }

    /** A response's names are in lower case. */
    static HttpHeaders received(HeaderList headers) {
        HeaderList folded = new HeaderList();
        for (int i = 0; i < headers.size(); i++) {
            folded.add(inLowerCase(headers.name(i)), headers.value(i));
        }
        return new HttpHeaders(folded);
    }

    private static String inLowerCase(String name) {
        StringBuilder folded = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            folded.append(Syntax.lower(name.charAt(i)));
        }
        return folded.toString();
    }

    public static HttpHeaders of(Map<String, List<String>> map, BiPredicate<String, String> filter) {
        Objects.requireNonNull(filter);
        HeaderList list = new HeaderList();
        for (Map.Entry<String, List<String>> entry : map.entrySet()) {
            String name = entry.getKey().trim();
            if (name.isEmpty() || list.indexOf(name, 0) >= 0) {
                throw new IllegalArgumentException(name.isEmpty() ? "empty key" : "duplicate key: " + name);
            }
            for (String value : entry.getValue()) {
                if (filter.test(name, value.trim())) {
                    list.add(name, value.trim());
                }
            }
        }
        return new HttpHeaders(list);
    }

    public Optional<String> firstValue(String name) {
        return Optional.ofNullable(list.first(Objects.requireNonNull(name)));
    }

    public OptionalLong firstValueAsLong(String name) {
        String value = list.first(Objects.requireNonNull(name));
        return value == null ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(value));
    }

    public List<String> allValues(String name) {
        List<String> values = new ArrayList<>();
        for (int i = -1; (i = list.indexOf(Objects.requireNonNull(name), i + 1)) >= 0; ) {
            values.add(list.value(i));
        }
        return Collections.unmodifiableList(values);
    }

    public Map<String, List<String>> map() {
        Map<String, List<String>> map = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (int i = 0; i < list.size(); i++) {
            if (!map.containsKey(list.name(i))) {
                map.put(list.name(i), allValues(list.name(i)));
            }
        }
        return Collections.unmodifiableMap(map);
    }

    /** The same for equal headers, without the map that nearly every image would then hold. */
    private String canonical() {
        StringBuilder text = new StringBuilder();
        for (String last = "", next; (next = nameAfter(last)) != null; last = next) {
            text.append(text.length() == 0 ? "" : "\n").append(next);
            for (int i = -1; (i = list.indexOf(next, i + 1)) >= 0; ) {
                text.append('\r').append(list.value(i));
            }
        }
        return text.toString();
    }

    /** The least name, in lower case, that sorts after this one; or null. */
    private String nameAfter(String last) {
        String least = null;
        for (int i = 0; i < list.size(); i++) {
            String name = inLowerCase(list.name(i));
            if (name.compareTo(last) > 0 && (least == null || name.compareTo(least) < 0)) {
                least = name;
            }
        }
        return least;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof HttpHeaders that && canonical().equals(that.canonical());
    }

    @Override
    public int hashCode() {
        return canonical().hashCode();
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(super.toString()).append(" { {");
        for (String last = "", next; (next = nameAfter(last)) != null; last = next) {
            int first = list.indexOf(next, 0);
            text.append(last.isEmpty() ? "" : ", ").append(list.name(first)).append("=[");
            for (int i = first; i >= 0; i = list.indexOf(next, i + 1)) {
                text.append(i == first ? "" : ", ").append(list.value(i));
            }
            text.append(']');
        }
        return text.append("} }").toString();
    }
}
