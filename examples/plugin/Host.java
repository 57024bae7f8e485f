import barebean.HardwarePermission;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.CodeSource;
import java.security.Permission;
import java.security.PermissionCollection;
import java.security.Permissions;
import java.security.Policy;
import java.security.ProtectionDomain;

/** Runs a plug-in that may blink one LED and nothing else. */
@SuppressWarnings("removal")
public class Host {
    /** Trusts the application's own classes. Other code has only what its loader gives it. */
    static class HostPolicy extends Policy {
        @Override
        public boolean implies(ProtectionDomain domain, Permission permission) {
            return domain.getClassLoader() == Host.class.getClassLoader();
        }
    }

    static class PluginLoader extends URLClassLoader {
        PluginLoader(URL jar) {
            super(new URL[] {jar});
        }

        @Override
        protected PermissionCollection getPermissions(CodeSource source) {
            Permissions granted = new Permissions();
            granted.add(new HardwarePermission("gpio.LED"));
            return granted;
        }
    }

    public static void main(String[] args) throws Exception {
        Policy.setPolicy(new HostPolicy());
        System.setSecurityManager(new SecurityManager());
        try (PluginLoader loader = new PluginLoader(Host.class.getResource("blinker.jar"))) {
            Runnable plugin = (Runnable) loader.loadClass("guest.Blinker").getConstructor().newInstance();
            plugin.run();
        }
        System.out.println("The host goes on");
    }
}
