import barebean.HardwarePermission;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.CodeSource;
import java.security.Permission;
import java.security.PermissionCollection;
import java.security.Policy;
import java.security.ProtectionDomain;

/** Fetches a plug-in from a web server, and lets it blink one LED and talk to that server. */
@SuppressWarnings("removal")
public class Host {
    /** Under an emulator, this is port 8000 of the computer that runs it. */
    static final String PLUGIN = "http://10.0.2.2:8000/signal.jar";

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

        /** A URLClassLoader already lets code connect to the host that it came from. */
        @Override
        protected PermissionCollection getPermissions(CodeSource source) {
            PermissionCollection granted = super.getPermissions(source);
            granted.add(new HardwarePermission("gpio.LED"));
            return granted;
        }
    }

    public static void main(String[] args) throws Exception {
        Policy.setPolicy(new HostPolicy());
        System.setSecurityManager(new SecurityManager());
        try (PluginLoader loader = new PluginLoader(new URL(args.length > 0 ? args[0] : PLUGIN))) {
            Runnable plugin = (Runnable) loader.loadClass("guest.Signal").getConstructor().newInstance();
            plugin.run();
        }
        System.out.println("The host goes on");
    }
}
