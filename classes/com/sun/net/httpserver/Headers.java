package com.sun.net.httpserver;

import barebean.internal.http.HeaderList;
import barebean.internal.http.Syntax;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Every line break is refused, also one that would fold a value. */
public class Headers implements Map<String, List<String>> {
    private Map<String, List<String>> map = new HashMap<>();

    public Headers() {}

    /** A request's headers, which cannot be changed. */
    Headers(HeaderList list) {
        for (int i = 0; i < list.size(); i++) {
            add(list.name(i), list.value(i));
        }
        for (Entry<String, List<String>> entry : map.entrySet()) {
            entry.setValue(Collections.unmodifiableList(entry.getValue()));
        }
        map = Collections.unmodifiableMap(map);
    }

    /** Checks everything again, since the lists and entries are open to change. */
    HeaderList toList() {
        HeaderList list = new HeaderList();
        for (Entry<String, List<String>> entry : map.entrySet()) {
            for (String value : entry.getValue()) {
                list.add(entry.getKey(), value);
            }
        }
        return list;
    }

    /** The first letter in upper case, and the others in lower. */
    private static String normal(String name) {
        if (name == null) {
            return null;
        }
        StringBuilder normal = new StringBuilder(name.length());
        for (int i = 0; i < name.length(); i++) {
            char c = Syntax.lower(name.charAt(i));
            normal.append(i == 0 && c >= 'a' && c <= 'z' ? (char) (c - 'a' + 'A') : c);
        }
        return oneLine(normal.toString());
    }

    private static String oneLine(String text) {
        if (text.indexOf('\r') >= 0 || text.indexOf('\n') >= 0) {
            throw new IllegalArgumentException("Illegal line break in a header");
        }
        return text;
    }

    public String getFirst(String name) {
        List<String> values = get(name);
        return values == null || values.isEmpty() ? null : values.get(0);
    }

    public void add(String name, String value) {
        List<String> values = get(name);
        if (values == null) {
            set(name, value);
        } else {
            values.add(oneLine(value));
        }
    }

    public void set(String name, String value) {
        List<String> values = new ArrayList<>(1);
        values.add(value);
        put(name, values);
    }

    @Override
    public List<String> put(String name, List<String> values) {
        for (String value : values) {
            oneLine(value);
        }
        return map.put(normal(name), values);
    }

    @Override
    public void putAll(Map<? extends String, ? extends List<String>> others) {
        others.forEach(this::put);
    }

    @Override
    public List<String> get(Object name) {
        return map.get(normal((String) name));
    }

    @Override
    public List<String> remove(Object name) {
        return map.remove(normal((String) name));
    }

    @Override
    public boolean containsKey(Object name) {
        return name instanceof String text && map.containsKey(normal(text));
    }

    @Override
    public boolean containsValue(Object values) {
        return map.containsValue(values);
    }

    @Override
    public int size() {
        return map.size();
    }

    @Override
    public boolean isEmpty() {
        return map.isEmpty();
    }

    @Override
    public void clear() {
        map.clear();
    }

    @Override
    public Set<String> keySet() {
        return map.keySet();
    }

    @Override
    public Collection<List<String>> values() {
        return map.values();
    }

    @Override
    public Set<Entry<String, List<String>>> entrySet() {
        return map.entrySet();
    }

    @Override
    public boolean equals(Object other) {
        return map.equals(other);
    }

    @Override
    public int hashCode() {
        return map.hashCode();
    }
}
