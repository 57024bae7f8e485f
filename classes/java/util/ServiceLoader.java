package java.util;

import barebean.internal.UrlQueue;
import barebean.internal.reflect.Members;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** There are no modules, so providers come only from the files in META-INF/services. */
public final class ServiceLoader<S> implements Iterable<S> {
    public interface Provider<S> extends Supplier<S> {
        Class<? extends S> type();

        S get();
    }

    private final Class<S> service;
    private final ClassLoader loader;
    private List<S> instances = new ArrayList<>();
    private Search search = new Search();

    private ServiceLoader(Class<S> service, ClassLoader loader) {
        this.service = Objects.requireNonNull(service);
        this.loader = loader != null ? loader : ClassLoader.getSystemClassLoader();
    }

    public static <S> ServiceLoader<S> load(Class<S> service) {
        return new ServiceLoader<>(service, Thread.currentThread().getContextClassLoader());
    }

    public static <S> ServiceLoader<S> load(Class<S> service, ClassLoader loader) {
        return new ServiceLoader<>(service, loader);
    }

    public static <S> ServiceLoader<S> loadInstalled(Class<S> service) {
        return new ServiceLoader<>(service, ClassLoader.getPlatformClassLoader());
    }

    public Iterator<S> iterator() {
        List<S> made = instances;
        return new Iterator<>() {
            private int index;

            public boolean hasNext() {
                checkNotReloaded(made);
                return index < made.size() || search.hasNext();
            }

            public S next() {
                checkNotReloaded(made);
                if (index == made.size()) {
                    made.add(search.next().get());
                }
                return made.get(index++);
            }
        };
    }

    public Stream<Provider<S>> stream() {
        return StreamSupport.stream(
                Spliterators.spliteratorUnknownSize(new Search(), Spliterator.ORDERED), false);
    }

    public Optional<S> findFirst() {
        Iterator<S> all = iterator();
        return all.hasNext() ? Optional.of(all.next()) : Optional.empty();
    }

    public void reload() {
        instances = new ArrayList<>();
        search = new Search();
    }

    public String toString() {
        return "java.util.ServiceLoader[" + service.getName() + "]";
    }

    private void checkNotReloaded(List<S> made) {
        if (made != instances) {
            throw new ConcurrentModificationException();
        }
    }

    private ServiceConfigurationError failure(String problem, Throwable cause) {
        return new ServiceConfigurationError(service.getName() + ": " + problem, cause);
    }

    private final class Found implements Provider<S> {
        private final Class<? extends S> type;

        Found(Class<? extends S> type) {
            this.type = type;
        }

        public Class<? extends S> type() {
            return type;
        }

        public S get() {
            try {
                return service.cast(Members.construct(type));
            } catch (NoSuchMethodException e) {
                throw failure(type.getName().concat(" Unable to get public no-arg constructor"), e);
            } catch (ReflectiveOperationException | LinkageError e) {
                throw failure("Provider " + type.getName() + " could not be instantiated",
                        e instanceof InvocationTargetException ? e.getCause() : e);
            }
        }
    }

    /**
     * Reads each file, and loads each class, only when it is needed. A bad provider fails once, and is
     * passed.
     */
    private final class Search implements Iterator<Provider<S>> {
        private final List<String> names = new ArrayList<>();
        private Enumeration<URL> files;
        private int nextName;
        private Found found;
        private ServiceConfigurationError error;

        public boolean hasNext() {
            if (found == null && error == null) {
                try {
                    found = find();
                } catch (ServiceConfigurationError e) {
                    error = e;
                }
            }
            return found != null || error != null;
        }

        public Provider<S> next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            Found result = found;
            ServiceConfigurationError failure = error;
            found = null;
            error = null;
            if (failure != null) {
                throw failure;
            }
            return result;
        }

        private Found find() {
            try {
                if (files == null) {
                    files = new UrlQueue();
                    files = loader.getResources("META-INF/services/".concat(service.getName()));
                }
                while (nextName == names.size() && files.hasMoreElements()) {
                    read(files.nextElement());
                }
            } catch (IOException e) {
                throw failure("Error accessing configuration file", e);
            }
            if (nextName == names.size()) {
                return null;
            }
            String name = names.get(nextName++);
            Class<?> type;
            try {
                type = Class.forName(name, false, loader);
            } catch (ClassNotFoundException e) {
                throw failure("Provider " + name + " not found", null);
            }
            if (!service.isAssignableFrom(type)) {
                throw failure(name.concat(" not a subtype"), null);
            }
            return new Found(type.asSubclass(service));
        }

        private void read(URL file) throws IOException {
            String text;
            try (InputStream in = file.openStream()) {
                text = new String(in.readAllBytes()).concat("\n");
            }
            int start = text.charAt(0) == '\uFEFF' ? 1 : 0;
            for (int line = 1, end = start; end < text.length(); end++) {
                char c = text.charAt(end);
                if (c == '\n' || c == '\r' && text.charAt(end + 1) != '\n') {
                    readLine(text.substring(start, end), file, line++);
                    start = end + 1;
                }
            }
        }

        private void readLine(String text, URL file, int line) {
            int comment = text.indexOf('#');
            String name = (comment < 0 ? text : text.substring(0, comment)).trim();
            if (name.indexOf(' ') >= 0 || name.indexOf('\t') >= 0) {
                throw failure(file + ":" + line + ": Illegal configuration-file syntax", null);
            }
            if (!name.isEmpty() && !names.contains(name)) {
                names.add(name);
            }
        }
    }
}
