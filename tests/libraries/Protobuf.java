// test: jars protobuf.jar
// test: skip aot-mps2-an385
import com.google.protobuf.ByteString;
import com.google.protobuf.CodedInputStream;
import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.Duration;
import com.google.protobuf.UnknownFieldSet;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** The wire format and a generated message of Protocol Buffers. */
public class Protobuf {
    public static void main(String[] args) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CodedOutputStream out = CodedOutputStream.newInstance(bytes);
        out.writeSInt64(1, -1L << 40);
        out.writeString(2, "pump");
        out.writeDouble(3, 21.5);
        out.flush();
        System.out.println(Arrays.toString(bytes.toByteArray()));
        CodedInputStream in = CodedInputStream.newInstance(bytes.toByteArray());
        System.out.println(in.readTag() + " " + in.readSInt64() + " " + in.readTag() + " " + in.readString());
        System.out.println(UnknownFieldSet.parseFrom(ByteString.copyFrom(bytes.toByteArray())));
        System.out.println(Duration.parseFrom(Duration.newBuilder().setSeconds(90).setNanos(5).build().toByteArray()));
    }
}
