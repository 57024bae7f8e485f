import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.CharArrayReader;
import java.io.CharArrayWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

public class CharacterStreams extends NamedChecks {
    static final String LINES = "one\r\ntwo\rthree\n\nlast";

    static Object codes(Reader in) throws IOException {
        List<Integer> codes = new ArrayList<>();
        for (int unit; (unit = in.read()) >= 0;) {
            codes.add(unit);
        }
        return codes;
    }

    static void encodings() throws IOException {
        for (String name : new String[] {"UTF-8", "UTF-16", "UTF-16LE", "latin1", "ASCII"}) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (OutputStreamWriter out = new OutputStreamWriter(bytes, name)) {
                for (char unit : "a\u00e9\u20ac\ud83d\ude00\ude00z\ud83d".toCharArray()) {
                    out.write(unit);
                }
                show("name", out::getEncoding);
            }
            bytes.write(0xe2);
            show(name, bytes::toByteArray);
            show(name, () -> codes(new InputStreamReader(new ByteArrayInputStream(bytes.toByteArray()), name)));
        }
        show("unknown", () -> new InputStreamReader(System.in, "klingon"));
        show("strict", () -> codes(new InputStreamReader(new ByteArrayInputStream(new byte[] {-1}),
                StandardCharsets.UTF_8.newDecoder())));
        String text = "\u20ac\ud83d\ude00.".repeat(40);
        StringWriter copy = new StringWriter();
        new InputStreamReader(new ByteArrayInputStream(text.getBytes("UTF-8")), "UTF-8").transferTo(copy);
        show("across buffers", () -> copy.toString().equals(text));
    }

    static void readers() throws IOException {
        for (int size : new int[] {1, 4, 100}) {
            show("lines", () -> new BufferedReader(new StringReader(LINES), size).lines().toList());
        }
        BufferedReader in = new BufferedReader(new CharArrayReader(LINES.toCharArray()), 2);
        in.readLine();
        in.mark(12);
        show("marked", () -> in.readLine() + in.skip(2) + in.ready());
        in.reset();
        show("again", in::readLine);
        in.close();
        show("closed", in::read);
        LineNumberReader numbered = new LineNumberReader(new StringReader(LINES));
        show("numbered", () -> numbered.readLine() + numbered.getLineNumber() + codes(numbered) + numbered.getLineNumber());
        PushbackReader back = new PushbackReader(new StringReader("cd"), 2);
        back.unread("ab".toCharArray());
        show("pushed back", () -> back.skip(1) + " " + codes(back));
        StringReader plain = new StringReader("abcdef");
        show("skip", () -> plain.skip(3) + " " + plain.skip(-9) + " " + plain.read(CharBuffer.allocate(4)));
    }

    public static void main(String[] args) throws IOException {
        encodings();
        readers();
        CharArrayWriter chars = new CharArrayWriter(1);
        PrintWriter out = new PrintWriter(new BufferedWriter(chars, 8));
        out.println(1.5f);
        out.print(new char[] {'a', 'b'});
        out.print((Object) null);
        out.printf("%5d|", 42).append("abcdef", 1, 3).append(null).println(7L);
        show("printed", () -> out.checkError() + " " + chars + chars.size());
        out.close();
        out.print(true);
        show("after closing", out::checkError);
        new PrintWriter(System.out, true).println("flushed by println");
    }
}
