package java.lang;

public interface AutoCloseable {
    @SuppressWarnings("try") void close() throws Exception;
}
