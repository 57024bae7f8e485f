import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Runs javac once for each folder, with the lines of its arguments.txt. Leaves messages.txt there, last of
 * all, and a file named "failed" after an error.
 */
public class BatchCompiler {
    public static void main(String[] folders) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        for (String name : folders) {
            Path folder = Path.of(name);
            String[] arguments = Files.readAllLines(folder.resolve("arguments.txt")).toArray(new String[0]);
            ByteArrayOutputStream messages = new ByteArrayOutputStream();
            if (compiler.run(null, messages, messages, arguments) != 0) {
                Files.writeString(folder.resolve("failed"), "");
            }
            Path draft = Files.write(folder.resolve("messages.part"), messages.toByteArray());
            Files.move(draft, folder.resolve("messages.txt"), StandardCopyOption.ATOMIC_MOVE);
        }
    }
}
