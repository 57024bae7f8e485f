package java.lang;

/** Manifests are not read for titles, versions and vendors, so only definePackage gives them. */
public class Package {
    private final String name;
    /** The title, version and vendor of the specification, and then of the implementation; or null. */
    private final String[] details;
    /** In its loader's list. */
    Package next;

    Package(String name, String[] details) {
        this.name = name;
        this.details = details;
    }

    public String getName() {
        return name;
    }

    public String getSpecificationTitle() {
        return detail(0);
    }

    public String getSpecificationVersion() {
        return detail(1);
    }

    public String getSpecificationVendor() {
        return detail(2);
    }

    public String getImplementationTitle() {
        return detail(3);
    }

    public String getImplementationVersion() {
        return detail(4);
    }

    public String getImplementationVendor() {
        return detail(5);
    }

    private String detail(int index) {
        return details == null ? null : details[index];
    }

    public int hashCode() {
        return name.hashCode();
    }

    public boolean equals(Object other) {
        return this == other;
    }

    public String toString() {
        return "package " + name + afterComma("", getSpecificationTitle())
                + afterComma("version ", getSpecificationVersion());
    }

    private static String afterComma(String label, String text) {
        return text == null || text.isEmpty() ? "" : ", " + label + text;
    }
}
