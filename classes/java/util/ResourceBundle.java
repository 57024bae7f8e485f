package java.util;

import barebean.internal.reflect.Members;
import java.io.IOException;
import java.io.InputStream;

/** Bundles are not cached. Without a loader, they come from the thread's context class loader. */
public abstract class ResourceBundle {
    protected ResourceBundle parent;
    private String baseName;
    private Locale locale;

    public ResourceBundle() {}

    public static final ResourceBundle getBundle(String baseName) {
        return getBundle(baseName, Locale.getDefault());
    }

    public static final ResourceBundle getBundle(String baseName, Locale locale) {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        return getBundle(baseName, locale, loader != null ? loader : ClassLoader.getSystemClassLoader());
    }

    public static ResourceBundle getBundle(String baseName, Locale locale, ClassLoader loader) {
        ResourceBundle bundle = chain(baseName, locale, loader);
        if ((bundle == null || bundle.locale.equals(Locale.ROOT)) && !locale.equals(Locale.ROOT)
                && !locale.equals(Locale.getDefault())) {
            bundle = chain(baseName, Locale.getDefault(), loader);
        }
        if (bundle == null) {
            throw new MissingResourceException("Can't find bundle for base name " + baseName + ", locale " + locale,
                    baseName + "_" + locale, "");
        }
        return bundle;
    }

    /** The most specific bundle there is for the locale, with the others as its parents. */
    private static ResourceBundle chain(String baseName, Locale locale, ClassLoader loader) {
        if (locale.equals(Locale.ROOT)) {
            return adopt(load(baseName, loader), baseName, locale, null);
        }
        Locale wider = !locale.getVariant().isEmpty() ? new Locale(locale.getLanguage(), locale.getCountry())
                : !locale.getCountry().isEmpty()      ? new Locale(locale.getLanguage())
                                                      : Locale.ROOT;
        return adopt(load(baseName + "_" + locale, loader), baseName, locale, chain(baseName, wider, loader));
    }

    private static ResourceBundle adopt(ResourceBundle bundle, String baseName, Locale locale, ResourceBundle parent) {
        if (bundle == null) {
            return parent;
        }
        bundle.baseName = baseName;
        bundle.locale = locale;
        bundle.setParent(parent);
        return bundle;
    }

    private static ResourceBundle load(String name, ClassLoader loader) {
        try {
            Class<?> type = loader.loadClass(name);
            if (ResourceBundle.class.isAssignableFrom(type)) {
                return (ResourceBundle) Members.construct(type);
            }
        } catch (ReflectiveOperationException absent) {
            // A file of properties is the other form.
        }
        try (InputStream in = loader.getResourceAsStream(name.replace('.', '/').concat(".properties"))) {
            return in == null ? null : new PropertyResourceBundle(in);
        } catch (IOException unreadable) {
            return null;
        }
    }

    protected abstract Object handleGetObject(String key);

    public abstract Enumeration<String> getKeys();

    /** The given keys, and those of the parents. */
    final Enumeration<String> keysWith(Set<String> own) {
        Set<String> keys = new LinkedHashSet<>(own);
        if (parent != null) {
            keys.addAll(Collections.list(parent.getKeys()));
        }
        return Collections.enumeration(keys);
    }

    protected void setParent(ResourceBundle bundle) {
        parent = bundle;
    }

    public String getBaseBundleName() {
        return baseName;
    }

    public Locale getLocale() {
        return locale;
    }

    private Object find(String key) {
        Object value = handleGetObject(Objects.requireNonNull(key));
        return value == null && parent != null ? parent.find(key) : value;
    }

    public final Object getObject(String key) {
        Object value = find(key);
        if (value == null) {
            String name = getClass().getName();
            throw new MissingResourceException("Can't find resource for bundle " + name + ", key " + key, name, key);
        }
        return value;
    }

    public final String getString(String key) {
        return (String) getObject(key);
    }

    public final String[] getStringArray(String key) {
        return (String[]) getObject(key);
    }

    public boolean containsKey(String key) {
        return find(key) != null;
    }

    public Set<String> keySet() {
        return new HashSet<>(Collections.list(getKeys()));
    }
}
