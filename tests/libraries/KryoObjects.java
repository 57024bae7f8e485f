// test: jars kryo.jar minlog.jar objenesis.jar reflectasm.jar asm.jar
// test: skip sealed
import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** An object through Kryo's binary form. Kryo defines classes, which needs an open image. */
public class KryoObjects {
    static class Pump {
        private int number;
        private List<String> tags;
    }

    public static void main(String[] args) {
        Pump pump = new Pump();
        pump.number = 7;
        pump.tags = new ArrayList<>(List.of("inlet"));
        Output out = new Output(256);
        new Kryo().writeObject(out, pump);
        Pump copy = new Kryo().readObject(new Input(out.toBytes()), Pump.class);
        System.out.println(HexFormat.of().formatHex(out.toBytes()) + " " + copy.number + copy.tags);
    }
}
