// test: jars msgpack-core.jar
import java.util.Arrays;
import org.msgpack.core.MessageBufferPacker;
import org.msgpack.core.MessagePack;

/** Packs and unpacks with MessagePack. */
public class MessagePacking {
    public static void main(String[] args) throws Exception {
        MessageBufferPacker packer = MessagePack.newDefaultBufferPacker();
        packer.packMapHeader(2).packString("id").packLong(1L << 40).packString("t").packDouble(21.5);
        System.out.println(Arrays.toString(packer.toByteArray()));
        System.out.println(MessagePack.newDefaultUnpacker(packer.toByteArray()).unpackValue().toJson());
    }
}
