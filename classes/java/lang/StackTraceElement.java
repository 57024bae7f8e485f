package java.lang;

import java.io.Serializable;
import java.util.Objects;

/** There are no modules, so recorded frames name neither a module nor a loader. */
@SuppressWarnings("serial")
public final class StackTraceElement implements Serializable {
    private static final int NATIVE_LINE = -2;
    private final String className;
    private final String methodName;
    private final String fileName;
    private final int lineNumber;

    public StackTraceElement(String className, String methodName, String fileName, int lineNumber) {
        this.className = Objects.requireNonNull(className, "Declaring class is null");
        this.methodName = Objects.requireNonNull(methodName, "Method name is null");
        this.fileName = fileName;
        this.lineNumber = lineNumber;
    }

    public String getClassName() {
        return className;
    }

    public String getMethodName() {
        return methodName;
    }

    public String getFileName() {
        return fileName;
    }

    public int getLineNumber() {
        return lineNumber;
    }

    public String getModuleName() {
        return null;
    }

    public String getModuleVersion() {
        return null;
    }

    public String getClassLoaderName() {
        return null;
    }

    public boolean isNativeMethod() {
        return lineNumber == NATIVE_LINE;
    }

    public String toString() {
        String place = isNativeMethod() ? "Native Method"
                : fileName == null      ? "Unknown Source"
                : lineNumber < 0        ? fileName
                                        : fileName + ":" + lineNumber;
        return className + "." + methodName + "(" + place + ")";
    }

    public boolean equals(Object other) {
        return other instanceof StackTraceElement that && lineNumber == that.lineNumber
                && className.equals(that.className) && methodName.equals(that.methodName)
                && Objects.equals(fileName, that.fileName);
    }

    public int hashCode() {
        return (className.hashCode() * 31 + methodName.hashCode()) * 31 + lineNumber;
    }
}
