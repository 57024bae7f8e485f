import java.io.File;

// test: options -ea -Duser.name=tester
/** Every standard property has a value, in the whole table as well, and a launch setting replaces it. */
public class SystemProperties {
    static final String STANDARD = "java.version java.version.date java.vendor java.vendor.url java.home"
            + " java.vm.specification.version java.vm.specification.vendor java.vm.specification.name"
            + " java.vm.version java.vm.vendor java.vm.name java.vm.info java.specification.version"
            + " java.specification.vendor java.specification.name java.runtime.name java.runtime.version"
            + " java.class.version java.class.path java.library.path java.io.tmpdir os.name os.arch os.version"
            + " file.separator path.separator line.separator user.name user.home user.dir user.language"
            + " file.encoding native.encoding";

    public static void main(String[] args) {
        String[] keys = STANDARD.split(" ");
        String[] values = new String[keys.length];
        for (int i = 0; i < keys.length; i++) {
            values[i] = System.getProperty(keys[i]);
        }
        for (int i = 0; i < keys.length; i++) {
            boolean same = values[i].equals(System.getProperties().get(keys[i]));
            System.out.println(keys[i] + " " + (keys[i].contains("specification") ? values[i] : "") + same);
        }
        System.out.println(System.getProperty("user.name"));
        System.out.println(SystemProperties.class.desiredAssertionStatus() + " "
                + String.class.desiredAssertionStatus());
        System.out.println(
                new File(System.getProperty("user.dir"), "a").equals(new File("a").getAbsoluteFile()));
    }
}
