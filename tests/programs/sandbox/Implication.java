import java.lang.reflect.ReflectPermission;
import java.security.AllPermission;
import java.security.Permission;
import java.security.PermissionCollection;
import java.security.Permissions;
import java.security.ProtectionDomain;
import java.security.SecurityPermission;
import java.util.Collections;
import java.util.PropertyPermission;

/** Which permission implies which, alone and in collections. */
public class Implication {
    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("accepted");
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        Permission[] all = {new RuntimePermission("*"), new RuntimePermission("a"), new RuntimePermission("a.*"),
                new RuntimePermission("a."), new RuntimePermission("a.b"), new RuntimePermission("a.b.*"),
                new RuntimePermission("a*"), new RuntimePermission("ab"), new RuntimePermission("exitVM"),
                new RuntimePermission("exitVM.*"), new RuntimePermission("exitVM.3"), new SecurityPermission("a"),
                new ReflectPermission("a.b", "ignored"), new PropertyPermission("a.*", "read"),
                new PropertyPermission("a.b", " WRITE , read "), new PropertyPermission("a.b", "write"),
                new PropertyPermission("*", "read,write"), new AllPermission()};
        for (Permission holder : all) {
            Permissions collection = new Permissions();
            collection.add(holder);
            StringBuilder row = new StringBuilder();
            for (Permission wanted : all) {
                row.append(holder.equals(wanted) ? '=' : holder.implies(wanted) ? '>' : '.');
                row.append(collection.implies(wanted) == holder.implies(wanted) ? "" : "!");
            }
            System.out.println(row + " " + holder + " " + holder.hashCode());
        }

        Permissions halves = new Permissions();
        halves.add(new PropertyPermission("a.*", "read"));
        halves.add(new PropertyPermission("a.b", "write"));
        halves.add(new RuntimePermission("x"));
        halves.add(new RuntimePermission("x"));
        System.out.println(halves.implies(new PropertyPermission("a.b", "read,write")) + " "
                + halves.implies(new PropertyPermission("a.c", "read,write")) + " "
                + Collections.list(halves.elements()).size());
        ProtectionDomain domain = new ProtectionDomain(null, halves);
        System.out.println(halves.isReadOnly() + " " + domain.staticPermissionsOnly() + " "
                + domain.implies(new RuntimePermission("x")) + " "
                + domain.implies(new PropertyPermission("java.version", "read")) + " "
                + new ProtectionDomain(null, null, null, null).implies(new PropertyPermission("java.version", "read")));
        attempt(() -> halves.add(new AllPermission()));
        PermissionCollection typed = all[0].newPermissionCollection();
        attempt(() -> typed.add(new AllPermission()));
        attempt(() -> new RuntimePermission(""));
        attempt(() -> new RuntimePermission(null));
        for (String actions : new String[] {"", "reed", "read,", "read write", null}) {
            attempt(() -> new PropertyPermission("a", actions));
        }
    }
}
