package java.nio.charset;

import java.io.IOException;

@SuppressWarnings("serial")
public class CharacterCodingException extends IOException {
    public CharacterCodingException() {}
}
