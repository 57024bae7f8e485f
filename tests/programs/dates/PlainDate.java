// test: boards microbit
import java.util.Date;

/** Printing a date fits the smallest method area. */
public class PlainDate {
    public static void main(String[] args) {
        System.out.println(new Date(1_720_000_000_000L));
    }
}
