package java.security;

import barebean.internal.security.Domains;
import barebean.vm.Vm;

/** A call of doPrivileged, as the stack holds it. */
final class Privilege {
    final Class<?> caller;
    /** Or null. */
    final AccessControlContext context;
    /** Null if it covers every permission. */
    final Permission[] limits;

    Privilege(Class<?> caller, AccessControlContext context, Permission[] limits) {
        this.caller = caller;
        this.context = context == null || context.isSnapshot || mayMakeContexts(caller) ? context
                : new AccessControlContext(new ProtectionDomain[] {new ProtectionDomain(null, null)});
        this.limits = limits;
    }

    private static boolean mayMakeContexts(Class<?> caller) {
        ProtectionDomain domain = Vm.manager == null ? null : Domains.of(caller);
        return domain == null || domain.implies(new SecurityPermission("createAccessControlContext"));
    }
}
