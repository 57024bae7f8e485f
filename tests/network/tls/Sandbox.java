import java.net.SocketPermission;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.CodeSource;
import java.security.Permission;
import java.security.PermissionCollection;
import java.security.Permissions;
import java.security.Policy;
import java.security.ProtectionDomain;
import javax.net.ssl.SSLContext;

/** Runs a plug-in that may only connect. It makes the first connection, so it initializes all of that. */
@SuppressWarnings("removal")
public class Sandbox {
    public static void main(String[] arguments) throws Exception {
        ClassLoader loader = new URLClassLoader(new URL[] {ClassLoader.getSystemResource("guest.jar")}) {
            @Override
            protected PermissionCollection getPermissions(CodeSource source) {
                Permissions granted = new Permissions();
                granted.add(new SocketPermission("10.0.2.2", "connect"));
                return granted;
            }
        };
        Class<?> type = loader.loadClass(arguments[0]);
        Runnable guest = (Runnable) type.getConstructor(String.class).newInstance(arguments[1]);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, null, null);
        SSLContext.setDefault(context);
        Policy.setPolicy(new Policy() {
            @Override
            public boolean implies(ProtectionDomain domain, Permission permission) {
                return domain.getClassLoader() != loader;
            }
        });
        System.setSecurityManager(new SecurityManager());
        guest.run();
    }
}
