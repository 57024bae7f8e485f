package java.net;

import barebean.internal.http.HeaderList;
import barebean.internal.http.Syntax;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The request properties of a program's own kind of URLConnection. They may be any text, unlike HTTP's headers. */
final class RequestProperties {
    private final List<String> keys = new ArrayList<>();
    private final List<String> values = new ArrayList<>();

    RequestProperties() {}

    RequestProperties(HeaderList headers) {
        for (int i = 0; i < headers.size(); i++) {
            put(headers.name(i), headers.value(i), false);
        }
    }

    void put(String key, String value, boolean replaces) {
        int index = replaces ? lastIndexOf(Objects.requireNonNull(key, "key is null")) : -1;
        if (index >= 0) {
            values.set(index, value);
        } else {
            keys.add(Objects.requireNonNull(key, "key is null"));
            values.add(value);
        }
    }

    String last(String key) {
        int index = lastIndexOf(key);
        return index < 0 ? null : values.get(index);
    }

    private int lastIndexOf(String key) {
        int index = keys.size() - 1;
        while (index >= 0 && !Syntax.same(keys.get(index), key)) {
            index--;
        }
        return index;
    }

    Map<String, List<String>> toMap() {
        return addTo(new LinkedHashMap<>());
    }

    /** Gives each key its values in their order, and returns a view that cannot be changed. */
    Map<String, List<String>> addTo(Map<String, List<String>> map) {
        for (int i = 0; i < keys.size(); i++) {
            List<String> all = new ArrayList<>(map.getOrDefault(keys.get(i), Collections.emptyList()));
            all.add(values.get(i));
            map.put(keys.get(i), Collections.unmodifiableList(all));
        }
        return Collections.unmodifiableMap(map);
    }
}
