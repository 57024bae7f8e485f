package com.sun.net.httpserver;

import barebean.internal.http.HeaderList;
import barebean.internal.http.Syntax;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Names keep the order in which they came. Every line break is refused, also one that would fold a value. */
public class Headers implements Map<String, List<String>> {
    /** A message has few headers, and a hash table would take far more flash. */
    private List<Entry<String, List<String>>> entries = new ArrayList<>();

    public Headers() {}

    /** A request's headers, which cannot be changed. */
    Headers(HeaderList list) {
        for (int i = 0; i < list.size(); i++) {
            add(list.name(i), list.value(i));
        }
        for (int i = 0; i < size(); i++) {
            Entry<String, List<String>> entry = entries.get(i);
            entries.set(i, Map.entry(entry.getKey(), Collections.unmodifiableList(entry.getValue())));
        }
        entries = Collections.unmodifiableList(entries);
    }

    /** Checks everything again, since the lists and entries are open to change. */
    HeaderList toList() {
        HeaderList list = new HeaderList();
        for (Entry<String, List<String>> entry : entries) {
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

    private int indexOf(Object name) {
        String key = normal((String) name);
        for (int i = 0; i < entries.size(); i++) {
            String each = entries.get(i).getKey();
            if (key == null ? each == null : key.equals(each)) {
                return i;
            }
        }
        return -1;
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
        int index = indexOf(name);
        if (index >= 0) {
            return entries.get(index).setValue(values);
        }
        entries.add(new AbstractMap.SimpleEntry<>(normal(name), values));
        return null;
    }

    @Override
    public void putAll(Map<? extends String, ? extends List<String>> others) {
        others.forEach(this::put);
    }

    @Override
    public List<String> get(Object name) {
        int index = indexOf(name);
        return index < 0 ? null : entries.get(index).getValue();
    }

    @Override
    public List<String> remove(Object name) {
        int index = indexOf(name);
        return index < 0 ? null : entries.remove(index).getValue();
    }

    @Override
    public boolean containsKey(Object name) {
        return name instanceof String && indexOf(name) >= 0;
    }

    @Override
    public boolean containsValue(Object values) {
        return view().containsValue(values);
    }

    @Override
    public int size() {
        return entries.size();
    }

    @Override
    public boolean isEmpty() {
        return entries.isEmpty();
    }

    @Override
    public void clear() {
        entries.clear();
    }

    @Override
    public Set<String> keySet() {
        return view().keySet();
    }

    @Override
    public Collection<List<String>> values() {
        return view().values();
    }

    @Override
    public Set<Entry<String, List<String>>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Entry<String, List<String>>> iterator() {
                return entries.iterator();
            }

            @Override
            public int size() {
                return entries.size();
            }
        };
    }

    @Override
    public boolean equals(Object other) {
        return view().equals(other);
    }

    @Override
    public int hashCode() {
        return view().hashCode();
    }

    /** Gives the methods that follow from the entries. */
    private Map<String, List<String>> view() {
        return new AbstractMap<>() {
            @Override
            public Set<Entry<String, List<String>>> entrySet() {
                return Headers.this.entrySet();
            }
        };
    }
}
