package java.util;

import barebean.internal.reflect.Members;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.lang.reflect.InvocationTargetException;

/** Without a loader, bundles come from the thread's context class loader. */
public abstract class ResourceBundle {
    /** A bundle stays in the cache only while the program holds it, and so keeps no loader alive. */
    private static final List<WeakReference<ResourceBundle>> CACHE = new ArrayList<>();

    protected ResourceBundle parent;
    private String baseName;
    private Locale locale;
    private ClassLoader loader;

    public ResourceBundle() {}

    public static final ResourceBundle getBundle(String baseName) {
        return getBundle(baseName, Locale.getDefault());
    }

    public static final ResourceBundle getBundle(String baseName, Locale locale) {
        return getBundle(baseName, locale, usualLoader());
    }

    private static ClassLoader usualLoader() {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        return loader != null ? loader : ClassLoader.getSystemClassLoader();
    }

    public static ResourceBundle getBundle(String baseName, Locale locale, ClassLoader loader) {
        Search search = new Search(Objects.requireNonNull(baseName), Objects.requireNonNull(loader));
        List<Locale> candidates = BundleLocales.candidates(locale);
        ResourceBundle bundle = search.chain(candidates);
        boolean isTooGeneral = bundle == null || bundle.locale.equals(Locale.ROOT) && candidates.size() > 1;
        if (isTooGeneral && !locale.equals(Locale.getDefault())) {
            ResourceBundle fallback = search.chain(BundleLocales.candidates(Locale.getDefault()));
            bundle = fallback != null ? fallback : bundle;
        }
        if (bundle == null) {
            MissingResourceException missing = new MissingResourceException(
                    "Can't find bundle for base name " + baseName + ", locale " + locale, baseName + "_" + locale, "");
            missing.initCause(search.failure);
            throw missing;
        }
        return bundle;
    }

    public static final void clearCache() {
        clearCache(usualLoader());
    }

    public static final void clearCache(ClassLoader loader) {
        Objects.requireNonNull(loader);
        synchronized (CACHE) {
            for (WeakReference<ResourceBundle> entry : CACHE) {
                ResourceBundle each = entry.get();
                if (each != null && each.loader == loader) {
                    entry.clear();
                }
            }
        }
    }

    /** One call's look for the bundles of a name. */
    private static final class Search {
        private final String baseName;
        private final ClassLoader loader;
        /** Why a bundle that exists could not be made. It then counts as missing. */
        private Throwable failure;

        Search(String baseName, ClassLoader loader) {
            this.baseName = baseName;
            this.loader = loader;
        }

        /** The bundle of the first candidate that has one, with those of the others as its parents. */
        ResourceBundle chain(List<Locale> candidates) {
            ResourceBundle parent = null;
            for (int i = candidates.size() - 1; i >= 0; i--) {
                ResourceBundle bundle = cached(candidates.get(i), parent);
                bundle = bundle != null ? bundle : make(candidates.get(i), parent);
                parent = bundle != null ? bundle : parent;
            }
            return parent;
        }

        private ResourceBundle cached(Locale locale, ResourceBundle parent) {
            synchronized (CACHE) {
                for (int i = CACHE.size() - 1; i >= 0; i--) {
                    ResourceBundle each = CACHE.get(i).get();
                    if (each == null) {
                        CACHE.remove(i);
                    } else if (each.loader == loader && each.parent == parent && each.locale.equals(locale)
                            && each.baseName.equals(baseName)) {
                        return each;
                    }
                }
                return null;
            }
        }

        private ResourceBundle make(Locale locale, ResourceBundle parent) {
            for (String name : BundleLocales.names(baseName, locale)) {
                ResourceBundle bundle = load(name);
                if (bundle != null) {
                    bundle.baseName = baseName;
                    bundle.locale = locale;
                    bundle.loader = loader;
                    bundle.setParent(parent);
                    synchronized (CACHE) {
                        CACHE.add(new WeakReference<>(bundle));
                    }
                    return bundle;
                }
            }
            return null;
        }

        private ResourceBundle load(String name) {
            try {
                Class<?> type = loader.loadClass(name);
                if (ResourceBundle.class.isAssignableFrom(type)) {
                    return (ResourceBundle) Members.construct(type);
                }
            } catch (ClassNotFoundException absent) {
                // A file of properties is the other form.
            } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
                failure = e instanceof InvocationTargetException ? e.getCause() : e;
            }
            try (InputStream in = loader.getResourceAsStream(name.replace('.', '/').concat(".properties"))) {
                return in == null ? null : new PropertyResourceBundle(in);
            } catch (IOException | IllegalArgumentException e) {
                failure = e;
                return null;
            }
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
        return handleKeySet().contains(Objects.requireNonNull(key)) || parent != null && parent.containsKey(key);
    }

    public Set<String> keySet() {
        Set<String> keys = new HashSet<>();
        for (ResourceBundle each = this; each != null; each = each.parent) {
            keys.addAll(each.handleKeySet());
        }
        return keys;
    }

    protected Set<String> handleKeySet() {
        Set<String> keys = new HashSet<>();
        for (String key : Collections.list(getKeys())) {
            if (handleGetObject(key) != null) {
                keys.add(key);
            }
        }
        return keys;
    }
}
