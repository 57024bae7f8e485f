import java.util.UUID;

public class Identifiers {
    public static void main(String[] args) {
        for (int i = 0; i < 200; i++) {
            System.out.println(UUID.randomUUID());
        }
    }
}
