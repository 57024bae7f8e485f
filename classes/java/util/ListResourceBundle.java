package java.util;

public abstract class ListResourceBundle extends ResourceBundle {
    private Map<String, Object> entries;

    public ListResourceBundle() {}

    protected abstract Object[][] getContents();

    private synchronized Map<String, Object> entries() {
        if (entries == null) {
            Object[][] contents = getContents();
            Map<String, Object> all = new HashMap<>(contents.length);
            for (Object[] pair : contents) {
                all.put((String) Objects.requireNonNull(pair[0]), Objects.requireNonNull(pair[1]));
            }
            entries = all;
        }
        return entries;
    }

    @Override
    public final Object handleGetObject(String key) {
        return entries().get(Objects.requireNonNull(key));
    }

    @Override
    public Enumeration<String> getKeys() {
        return keysWith(handleKeySet());
    }

    @Override
    protected Set<String> handleKeySet() {
        return entries().keySet();
    }
}
