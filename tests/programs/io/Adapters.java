// test: skip stress
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.StreamTokenizer;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.ReadableByteChannel;

/** Tokens from a reader, a pipe of characters, and channels over streams. */
public class Adapters {
    public static void main(String[] args) throws Exception {
        for (int mode = 0; mode < 3; mode++) {
            StreamTokenizer tokens = new StreamTokenizer(new StringReader(
                    "Set x1.y=-2.50.5 - 'a\\t\\101\\'' \"open\r\n/* two\nlines */ a/b // rest\r\u00e9\u20ac+7"));
            tokens.eolIsSignificant(mode == 1);
            tokens.lowerCaseMode(mode == 1);
            tokens.slashStarComments(mode == 2);
            tokens.slashSlashComments(mode == 2);
            if (mode > 0) {
                tokens.ordinaryChar('/');
            }
            while (tokens.nextToken() != StreamTokenizer.TT_EOF) {
                System.out.println(tokens);
            }
        }
        PipedWriter writer = new PipedWriter();
        BufferedReader reader = new BufferedReader(new PipedReader(writer));
        writer.write("one \u20ac\ntwo");
        writer.close();
        System.out.println(reader.readLine() + reader.readLine() + reader.readLine());
        ReadableByteChannel channel = Channels.newChannel(new ByteArrayInputStream("abcdef".repeat(100).getBytes()));
        ByteBuffer buffer = ByteBuffer.allocate(500);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        System.out.println(channel.read(buffer) + " " + Channels.newChannel(bytes).write(buffer.flip()));
        Channels.newInputStream(channel).transferTo(Channels.newOutputStream(Channels.newChannel(bytes)));
        System.out.println(bytes.toString().hashCode() + " " + channel.read(buffer.clear()));
        channel.close();
        try {
            channel.read(buffer);
        } catch (ClosedChannelException e) {
            System.out.println(e + " " + channel.isOpen());
        }
    }
}
