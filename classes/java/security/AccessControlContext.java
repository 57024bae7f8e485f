package java.security;

import barebean.internal.security.Chain;
import barebean.internal.security.Domains;
import java.util.Objects;

/** There are no domain combiners. */
public final class AccessControlContext {
    /** Each must imply a permission. */
    private final Chain<ProtectionDomain, ProtectionDomain> domains;
    /** What the callers of a limited doPrivileged must imply too. */
    private final Chain<Permission[], AccessControlContext> callers;
    /** False if a program put it together from domains. */
    final boolean isSnapshot;

    public AccessControlContext(ProtectionDomain[] domains) {
        Chain<ProtectionDomain, ProtectionDomain> all = null;
        for (ProtectionDomain domain : domains) {
            all = with(all, domain);
        }
        this.domains = all;
        callers = null;
        isSnapshot = false;
    }

    /** The context of the entries of Frames.list from {@code start} on. */
    AccessControlContext(Object[] frames, int start) {
        Chain<ProtectionDomain, ProtectionDomain> all = null;
        int at = start;
        for (; frames[at] instanceof Class<?> type; at++) {
            all = with(all, Domains.of(type));
        }
        Chain<Permission[], AccessControlContext> limited = null;
        AccessControlContext outer;
        if (frames[at] instanceof Privilege privilege) {
            all = with(all, Domains.of(privilege.caller));
            outer = privilege.context;
            limited = outer == null ? null : outer.callers;
            if (privilege.limits != null) {
                limited = new Chain<>(privilege.limits, new AccessControlContext(frames, at + 1), limited);
            }
        } else {
            outer = (AccessControlContext) frames[at];
            limited = outer == null ? null : outer.callers;
        }
        for (Chain<ProtectionDomain, ProtectionDomain> each = outer == null ? null : outer.domains; each != null;
                each = each.next) {
            all = with(all, each.key);
        }
        domains = all;
        callers = limited;
        isSnapshot = true;
    }

    public void checkPermission(Permission permission) {
        Objects.requireNonNull(permission, "permission can't be null");
        for (Chain<ProtectionDomain, ProtectionDomain> each = domains; each != null; each = each.next) {
            if (!each.key.implies(permission)) {
                throw new AccessControlException("access denied " + permission, permission);
            }
        }
        for (Chain<Permission[], AccessControlContext> each = callers; each != null; each = each.next) {
            if (!covers(each.key, permission)) {
                each.value.checkPermission(permission);
            }
        }
    }

    public boolean equals(Object other) {
        return other instanceof AccessControlContext that && callers == that.callers && includes(that)
                && that.includes(this);
    }

    public int hashCode() {
        int hash = 0;
        for (Chain<ProtectionDomain, ProtectionDomain> each = domains; each != null; each = each.next) {
            hash ^= each.key.hashCode();
        }
        return hash;
    }

    private boolean includes(AccessControlContext other) {
        Chain<ProtectionDomain, ProtectionDomain> each = other.domains;
        while (each != null && with(domains, each.key) == domains) {
            each = each.next;
        }
        return each == null;
    }

    private static boolean covers(Permission[] limits, Permission permission) {
        for (Permission limit : limits) {
            if (limit instanceof AllPermission || limit.getClass() == permission.getClass() && limit.implies(permission)) {
                return true;
            }
        }
        return false;
    }

    /** Compares identities, since a program's own domain could claim to equal one that it must not displace. */
    private static Chain<ProtectionDomain, ProtectionDomain> with(
            Chain<ProtectionDomain, ProtectionDomain> all, ProtectionDomain domain) {
        Chain<ProtectionDomain, ProtectionDomain> each = all;
        while (each != null && each.key != domain) {
            each = each.next;
        }
        return domain == null || each != null ? all : new Chain<>(domain, domain, all);
    }
}
