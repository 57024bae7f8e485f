package java.lang;

import barebean.internal.Guard;
import barebean.vm.Frames;
import barebean.vm.Vm;
import java.io.FileDescriptor;
import java.io.FilePermission;
import java.net.SocketPermission;
import java.security.AccessControlContext;
import java.security.AccessController;
import java.security.Permission;
import java.security.SecurityPermission;
import java.util.Objects;
import java.util.PropertyPermission;

/** A board has no processes, multicast or native libraries, and so no checks for them. */
public class SecurityManager {
    public SecurityManager() {
        Guard.checkRuntime("createSecurityManager");
    }

    public void checkPermission(Permission permission) {
        AccessController.checkPermission(permission);
    }

    public void checkPermission(Permission permission, Object context) {
        if (!(context instanceof AccessControlContext snapshot)) {
            throw new SecurityException();
        }
        snapshot.checkPermission(permission);
    }

    public Object getSecurityContext() {
        return AccessController.getContext();
    }

    protected Class<?>[] getClassContext() {
        Object[] frames = Frames.list(true);
        Class<?>[] classes = new Class<?>[frames.length - 1];
        System.arraycopy(frames, 0, classes, 0, classes.length);
        return classes;
    }

    public ThreadGroup getThreadGroup() {
        return Thread.currentThread().getThreadGroup();
    }

    public void checkCreateClassLoader() {
        checkPermission(new RuntimePermission("createClassLoader"));
    }

    public void checkExit(int status) {
        checkPermission(new RuntimePermission("exitVM." + status));
    }

    public void checkAccess(Thread thread) {
        ThreadGroup group = Objects.requireNonNull(thread, "thread can't be null").getThreadGroup();
        if (group != null && group.isRoot()) {
            checkPermission(new RuntimePermission("modifyThread"));
        }
    }

    public void checkAccess(ThreadGroup group) {
        if (Objects.requireNonNull(group, "thread group can't be null").isRoot()) {
            checkPermission(new RuntimePermission("modifyThreadGroup"));
        }
    }

    public void checkRead(String file) {
        checkPermission(new FilePermission(file, "read"));
    }

    public void checkRead(String file, Object context) {
        checkPermission(new FilePermission(file, "read"), context);
    }

    public void checkRead(FileDescriptor descriptor) {
        Objects.requireNonNull(descriptor, "file descriptor can't be null");
        checkPermission(new RuntimePermission("readFileDescriptor"));
    }

    public void checkWrite(FileDescriptor descriptor) {
        Objects.requireNonNull(descriptor, "file descriptor can't be null");
        checkPermission(new RuntimePermission("writeFileDescriptor"));
    }

    public void checkWrite(String file) {
        checkPermission(new FilePermission(file, "write"));
    }

    public void checkDelete(String file) {
        checkPermission(new FilePermission(file, "delete"));
    }

    public void checkExec(String file) {
        checkPermission(new FilePermission(file.startsWith("/") ? file : "<<ALL FILES>>", "execute"));
    }

    public void checkConnect(String host, int port) {
        checkPermission(toConnect(host, port));
    }

    public void checkConnect(String host, int port, Object context) {
        checkPermission(toConnect(host, port), context);
    }

    public void checkListen(int port) {
        checkPermission(new SocketPermission("localhost:" + port, "listen"));
    }

    public void checkAccept(String host, int port) {
        checkPermission(new SocketPermission(inBrackets(host) + ":" + port, "accept"));
    }

    private static Permission toConnect(String host, int port) {
        return port == -1 ? new SocketPermission(inBrackets(host), "resolve")
                          : new SocketPermission(inBrackets(host) + ":" + port, "connect");
    }

    private static String inBrackets(String host) {
        Objects.requireNonNull(host, "host can't be null");
        return host.indexOf(':') < 0 || host.startsWith("[") ? host : "[" + host + "]";
    }

    public void checkPropertiesAccess() {
        checkPermission(new PropertyPermission("*", "read,write"));
    }

    public void checkPropertyAccess(String key) {
        checkPermission(new PropertyPermission(key, "read"));
    }

    public void checkSecurityAccess(String target) {
        checkPermission(new SecurityPermission(target));
    }

    public void checkSetFactory() {
        checkPermission(new RuntimePermission("setFactory"));
    }

    /** No package is restricted: the VM itself hides its internal ones. */
    public void checkPackageAccess(String name) {
        Objects.requireNonNull(name, "package name can't be null");
    }

    public void checkPackageDefinition(String name) {
        checkPackageAccess(name);
    }

    /** A new thread can do no more than the code that makes it. */
    static void confine(Thread thread) {
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        if (group != null) {
            group.checkAccess();
        }
        thread.extras().context = AccessController.getContext();
    }

    /** Kept out of System, which every firmware holds. */
    static synchronized void install(SecurityManager manager) {
        if (manager != null && "disallow".equals(SystemProperties.given("java.security.manager"))) {
            throw new UnsupportedOperationException(
                    "The Security Manager is deprecated and will be removed in a future release");
        }
        Guard.checkRuntime("setSecurityManager");
        Vm.manager = manager;
    }
}
