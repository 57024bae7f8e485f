import java.io.BufferedInputStream;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.CharArrayReader;
import java.io.CharArrayWriter;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.io.LineNumberReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StreamTokenizer;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.CharBuffer;
import java.util.List;

// test: skip stress
/** Streams that are closed, that fail, or whose methods a subclass overrides. */
public class StreamEdges extends NamedChecks {
    interface Action {
        void run() throws Exception;
    }

    static final StringBuilder CALLS = new StringBuilder();

    /** Also shows the calls that the action led to. */
    static void act(String name, Action action) {
        try {
            action.run();
        } catch (Exception e) {
            CALLS.append(' ').append(e).append(List.of(e.getSuppressed()));
        }
        System.out.println(name + ":" + CALLS + (Thread.interrupted() ? " interrupted" : ""));
        CALLS.setLength(0);
    }

    static class Failing extends OutputStream {
        @Override
        public void write(int value) throws IOException {
            throw new InterruptedIOException();
        }

        @Override
        public void flush() throws IOException {
            throw new IOException("flush");
        }

        @Override
        public void close() throws IOException {
            throw new IOException("close");
        }
    }

    static InputStream unclosable(String name) {
        return new ByteArrayInputStream(new byte[1]) {
            @Override
            public void close() throws IOException {
                throw new IOException(name);
            }
        };
    }

    static void emptyStreams() throws IOException {
        InputStream in = InputStream.nullInputStream();
        Reader reader = Reader.nullReader();
        OutputStream out = OutputStream.nullOutputStream();
        Writer writer = Writer.nullWriter();
        for (int round = 0; round < 2; round++) {
            show("marks", () -> in.markSupported() + " " + reader.markSupported());
            show("ready", reader::ready);
            show("skip", () -> in.skip(0));
            show("readNBytes", () -> in.readNBytes(0));
            show("read", () -> reader.read(CharBuffer.allocate(1)));
            act("reset", in::reset);
            act("write", () -> out.write(new byte[0]));
            act("append", () -> writer.append('a'));
            for (AutoCloseable each : List.of(in, reader, out, writer)) {
                act("close", each::close);
            }
        }
    }

    static void failures() throws IOException {
        act("filter", new FilterOutputStream(new Failing())::close);
        act("sequence", new SequenceInputStream(unclosable("first"), unclosable("second"))::close);
        show("range", () -> new SequenceInputStream(unclosable(""), null).read(null, 0, 0));
        PrintWriter writer = new PrintWriter(new Writer() {
            @Override
            public void write(char[] chars, int offset, int length) throws IOException {
                throw new InterruptedIOException();
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        });
        act("writer", () -> writer.print(1));
        show("writer's error", writer::checkError);
        PrintStream stream = new PrintStream(new Failing());
        act("stream", () -> stream.write(1));
        show("stream's error", stream::checkError);
        ByteArrayOutputStream held = new ByteArrayOutputStream() {
            @Override
            public void flush() {
                CALLS.append(" flushed ").append(this);
            }
        };
        act("half a pair", () -> new PrintStream(held).append("a\ud83d").close());
        show("no bytes", () -> new InputStreamReader(new ByteArrayInputStream(new byte[1]) {
            @Override
            public int read(byte[] bytes, int offset, int length) {
                return 0;
            }
        }).read());
        Reader text = new StringReader("kept");
        show("read-only", () -> text.read(CharBuffer.wrap("xx")));
        show("after it", text::read);
        InputStream closed = new BufferedInputStream(InputStream.nullInputStream());
        closed.close();
        show("closed skip", () -> closed.skip(0));
        show("negative skip", () -> new PushbackReader(Reader.nullReader()).skip(-1));
        act("negative length", () -> new BufferedWriter(new StringWriter()).write("abc", 1, -1));
    }

    static void printingSubclasses() {
        PrintStream stream = new PrintStream(OutputStream.nullOutputStream()) {
            @Override
            public void print(String text) {
                CALLS.append(" String ").append(text);
            }

            @Override
            public void print(int value) {
                CALLS.append(" int ").append(value);
            }
        };
        PrintWriter writer = new PrintWriter(Writer.nullWriter()) {
            @Override
            public void print(char value) {
                CALLS.append(" char ").append(value);
            }

            @Override
            public void println(String text) {
                println((Object) ("[" + text + "]"));
            }

            @Override
            public void write(String text) {
                CALLS.append(" write ").append(text);
            }
        };
        act("PrintStream", () -> {
            stream.println(1);
            stream.println(2L);
            stream.println('c');
            stream.println(List.of(4));
            stream.println("five");
        });
        act("PrintWriter", () -> {
            writer.println('a');
            writer.println(2.5);
            writer.println("three");
        });
    }

    /** Each builds the method for many on the method for one, which therefore must not do the reverse. */
    static void loopingSubclasses() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CharArrayWriter chars = new CharArrayWriter() {
            @Override
            public void write(char[] units, int offset, int length) {
                CharBuffer.wrap(units, offset, length).chars().forEach(unit -> write(unit + 1));
            }
        };
        try (Writer encoder = new OutputStreamWriter(bytes) {
            @Override
            public void write(char[] units, int offset, int length) throws IOException {
                write(new String(units, offset, length));
                write('!');
            }
        }; Writer buffered = new BufferedWriter(encoder) {
            @Override
            public void write(char[] units, int offset, int length) throws IOException {
                write(units[offset]);
            }
        }) {
            chars.write("abc".toCharArray());
            chars.writeTo(buffered);
        }
        show("written", () -> chars + " " + bytes);
        show("read", () -> new CharArrayReader(new char[] {'a'}) {
            @Override
            public int read(char[] units, int offset, int length) throws IOException {
                return read();
            }
        }.read(new char[1]));
        show("decoded", () -> new InputStreamReader(new ByteArrayInputStream(new byte[] {'b'})) {
            @Override
            public int read(char[] units, int offset, int length) throws IOException {
                return read();
            }
        }.read(new char[1]));
    }

    static void endsOfLines() throws IOException {
        LineNumberReader lines = new LineNumberReader(new StringReader("a\r\nbc\r\nd"));
        char[] two = new char[2];
        show("lines", () -> lines.readLine() + lines.read(two) + new String(two) + lines.read());
        lines.mark(Integer.MAX_VALUE >> 20);
        show("rest", () -> lines.readLine() + lines.readLine() + lines.getLineNumber());
        for (int syntax = 0; syntax < 3; syntax++) {
            StreamTokenizer tokens = new StreamTokenizer(new StringReader("a\r\nb\r'c\rd' /e\r\n\n"));
            tokens.eolIsSignificant(syntax == 1);
            if (syntax == 2) {
                tokens.ordinaryChars('\n', '\r');
            }
            while (tokens.nextToken() != StreamTokenizer.TT_EOF) {
                System.out.print(tokens.ttype + "@" + tokens.lineno() + " ");
            }
            System.out.println();
        }
    }

    public static void main(String[] args) throws IOException {
        emptyStreams();
        failures();
        printingSubclasses();
        loopingSubclasses();
        endsOfLines();
    }
}
