import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.security.AccessControlContext;
import java.security.AccessController;
import java.security.AllPermission;
import java.security.Permissions;
import java.security.Policy;
import java.security.PrivilegedAction;
import java.security.ProtectionDomain;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Tries each guarded act, directly and by way of other code. */
@SuppressWarnings("removal")
public class Guest implements Runnable {
    interface Act {
        void run() throws Exception;
    }

    static void ask(String label, Callable<Object> question) {
        try {
            System.out.println(label + ": " + question.call());
        } catch (InvocationTargetException | ExecutionException e) {
            System.out.println(label + ": within, " + e.getCause());
        } catch (Exception e) {
            System.out.println(label + ": " + (e instanceof SecurityException ? e.getMessage() : e.getClass()));
        }
    }

    static void act(String label, Act act) {
        ask(label, () -> {
            act.run();
            return "done";
        });
    }

    @Override
    public void run() {
        PrivilegedAction<Object> read = Main::plainService;
        ask("property", () -> System.getProperty("host.key"));
        ask("boxed property", () -> Integer.getInteger("host.number"));
        ask("through the host", Main::plainService);
        ask("privileged host", Main::privilegedService);
        ask("called back", () -> Main.privilegedCallback(key -> System.getProperty(key)));
        ask("called back by reference", () -> Main.privilegedCallback(System::getProperty));
        ask("own privilege", () -> AccessController.doPrivileged(read));
        ask("privilege by reference", () -> {
            Function<PrivilegedAction<Object>, Object> privileged = AccessController::doPrivileged;
            return Main.privilegedCallback(key -> (String) privileged.apply(read));
        });
        ask("privilege by reflection",
                () -> AccessController.class.getMethod("doPrivileged", PrivilegedAction.class).invoke(null, read));
        ask("forged context", () -> {
            Permissions everything = new Permissions();
            everything.add(new AllPermission());
            ProtectionDomain[] domains = {new ProtectionDomain(null, everything)};
            return AccessController.doPrivileged(read, new AccessControlContext(domains));
        });
        ask("new thread", () -> {
            FutureTask<Object> task = new FutureTask<>(Main::plainService);
            new Thread(task).start();
            return task.get();
        });
        act("write property", () -> System.setProperty("guest.key", "x"));
        act("clear property", () -> System.clearProperty("guest.key"));
        act("all properties", System::getProperties);
        act("environment", () -> System.getenv("NAME"));
        act("locale", () -> Locale.setDefault(Locale.getDefault()));
        act("exit", () -> System.exit(1));
        act("halt", () -> Runtime.getRuntime().halt(2));
        act("hook", () -> Runtime.getRuntime().addShutdownHook(new Thread()));
        act("streams", () -> System.setOut(System.out));
        act("remove the manager", () -> System.setSecurityManager(null));
        act("make a manager", SecurityManager::new);
        act("get the policy", Policy::getPolicy);
        act("set the policy", () -> Policy.setPolicy(null));
        act("own domain", Guest.class::getProtectionDomain);
        act("make a loader", () -> new ClassLoader() {});
        act("own loader", Guest.class::getClassLoader);
        act("host's loader", Main.class::getClassLoader);
        act("parent loader", () -> Guest.class.getClassLoader().getParent());
        act("system loader", ClassLoader::getSystemClassLoader);
        act("context loader", () -> Thread.currentThread().getContextClassLoader());
        act("set context loader", () -> Thread.currentThread().setContextClassLoader(null));
        act("bootstrap loader", () -> Class.forName("java.lang.String", false, null));
        act("bootstrap proxy", () -> Proxy.newProxyInstance(null, new Class<?>[] {Runnable.class}, (p, m, a) -> null));
        act("default handler", () -> Thread.setDefaultUncaughtExceptionHandler(null));
        act("root group", () -> Thread.currentThread().getThreadGroup().getParent());
        act("root logger", () -> Logger.getLogger("").setLevel(Level.INFO));
        act("root handler", () -> Logger.getLogger("").getHandlers()[0].setLevel(Level.INFO));
        act("anonymous logger", () -> Logger.getAnonymousLogger().setLevel(Level.INFO));
        act("own members", Guest.class::getDeclaredMethods);
        act("public members", Main.class::getMethods);
        act("private field", () -> Main.class.getDeclaredField("secret").get(null));
        ask("opened field", () -> {
            Field secret = Main.class.getDeclaredField("secret");
            secret.setAccessible(true);
            return secret.get(null);
        });
    }
}
