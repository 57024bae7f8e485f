// test: jars core.jar
// test: skip stress
// test: boards netduinoplus2:sealed
import com.google.zxing.BarcodeFormat;
import com.google.zxing.EncodeHintType;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import com.google.zxing.qrcode.decoder.Decoder;
import java.util.EnumMap;
import java.util.Map;

/** Encodes a QR code with ZXing, damages it, and decodes it. */
public class Zxing {
    public static void main(String[] args) throws Exception {
        Map<EncodeHintType, Object> hints = new EnumMap<>(EncodeHintType.class);
        hints.put(EncodeHintType.MARGIN, 0);
        hints.put(EncodeHintType.CHARACTER_SET, "UTF-8");
        BitMatrix m = new QRCodeWriter().encode("device 0042 pin 1234", BarcodeFormat.QR_CODE, 0, 0, hints);
        for (int y = 0; y < m.getHeight(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < m.getWidth(); x++) {
                row.append(m.get(x, y) ? '#' : '.');
            }
            System.out.println(row);
        }
        m.flip(12, 12); // damage for Reed-Solomon to repair
        m.flip(20, 20);
        System.out.println(new Decoder().decode(m).getText());
    }
}
