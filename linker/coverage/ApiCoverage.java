import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Prints docs/api-coverage.md: the class library in a JAR, against the JDK that runs this. */
public final class ApiCoverage {
    private final Map<String, LibraryClass> library = new HashMap<>();
    private final StringBuilder summary = new StringBuilder();
    private final StringBuilder details = new StringBuilder();

    private ApiCoverage(Path jar) throws IOException {
        try (FileSystem contents = FileSystems.newFileSystem(jar);
                Stream<Path> files = Files.walk(contents.getPath("/"))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
                LibraryClass found = LibraryClass.read(Files.readAllBytes(file));
                library.put(found.name(), found);
            }
        }
    }

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        ApiCoverage coverage = new ApiCoverage(Path.of(arguments[0]));
        SortedSet<String> packages = new TreeSet<>();
        coverage.library.keySet().forEach(name -> packages.add(name.substring(0, name.lastIndexOf('.'))));
        for (String name : packages) {
            for (Module module : ModuleLayer.boot().modules()) {
                if (module.isExported(name)) {
                    coverage.addPackage(name, publicClasses(module, name));
                }
            }
        }
        System.out.printf("""
                # API coverage

                The class library against the public API of JDK %d. `make coverage` generates this page. A package
                that is not listed is absent. `barebean check` lists what one program needs and Barebean lacks, and
                [compatibility.md](compatibility.md) lists differences in behaviour.

                Members are the public and protected fields, methods and constructors that the JDK's class declares,
                counted over the classes that are present. One that the library's class inherits counts as present.

                | Package | Classes | Members of those classes |
                |---|---|---|
                %s%s""", Runtime.version().feature(), coverage.summary, coverage.details);
    }

    private static boolean isApi(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static boolean isApi(Class<?> type) {
        return type == null || isApi(type.getModifiers()) && isApi(type.getEnclosingClass());
    }

    private static List<Class<?>> publicClasses(Module module, String name)
            throws IOException, ClassNotFoundException {
        FileSystem jdk = FileSystems.getFileSystem(URI.create("jrt:/"));
        List<Class<?>> classes = new ArrayList<>();
        try (Stream<Path> files = Files.list(jdk.getPath("modules", module.getName(), name.replace('.', '/')))) {
            for (String file : files.map(path -> path.getFileName().toString()).sorted().toList()) {
                if (file.endsWith(".class")) {
                    classes.add(Class.forName(name + "." + file.replace(".class", ""), false, module.getClassLoader()));
                }
            }
        }
        classes.removeIf(type -> !isApi(type));
        return classes;
    }

    private static String signature(Member member) {
        if (member instanceof Field field) {
            return field.getName() + field.getType().descriptorString();
        }
        if (member instanceof Method method) {
            return method.getName()
                    + MethodType.methodType(method.getReturnType(), method.getParameterTypes()).descriptorString();
        }
        Class<?>[] parameters = ((Constructor<?>) member).getParameterTypes();
        return "<init>" + MethodType.methodType(void.class, parameters).descriptorString();
    }

    private boolean has(String className, String signature) {
        LibraryClass type = library.get(className);
        return type != null && (type.members().contains(signature) || !signature.startsWith("<init>")
                && type.supertypes().stream().anyMatch(supertype -> has(supertype, signature)));
    }

    private static List<Member> members(Class<?> type) {
        return Stream.<Member[]>of(type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member -> isApi(member.getModifiers()) && !member.isSynthetic())
                .toList();
    }

    private void addPackage(String name, List<Class<?>> classes) {
        List<String> absent = new ArrayList<>();
        StringBuilder gaps = new StringBuilder();
        int declared = 0;
        int present = 0;
        for (Class<?> type : classes) {
            String shortName = type.getName().substring(name.length() + 1).replace('$', '.');
            if (!library.containsKey(type.getName())) {
                absent.add(shortName);
                continue;
            }
            SortedSet<String> missing = new TreeSet<>();
            for (Member member : members(type)) {
                declared++;
                if (has(type.getName(), signature(member))) {
                    present++;
                } else {
                    missing.add(member instanceof Constructor ? "a constructor" : member.getName());
                }
            }
            if (!missing.isEmpty()) {
                gaps.append("| %s | %s |\n".formatted(shortName, String.join(", ", missing)));
            }
        }
        summary.append("| %s | %d of %d | %d of %d |\n".formatted(
                name, classes.size() - absent.size(), classes.size(), present, declared));
        if (!absent.isEmpty() || !gaps.isEmpty()) {
            details.append("\n## ").append(name).append('\n');
        }
        if (!absent.isEmpty()) {
            details.append("\nAbsent: ").append(String.join(", ", absent)).append(".\n");
        }
        if (!gaps.isEmpty()) {
            details.append("\n| Class | Missing, in at least one overload |\n|---|---|\n").append(gaps);
        }
    }
}
