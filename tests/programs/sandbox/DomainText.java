import java.security.Principal;
import java.security.ProtectionDomain;

/** How a domain prints its principals. */
public class DomainText {
    record Named(String getName) implements Principal {}

    public static void main(String[] args) {
        System.out.print(new ProtectionDomain(null, null));
        // With a policy in reach OpenJDK adds its grants, so only what comes before them is compared.
        Principal[] principals = {new Named("a"), new Named("b")};
        String text = new ProtectionDomain(null, null, null, principals).toString();
        System.out.println(text.substring(0, text.indexOf(")\n") + 3));
    }
}
