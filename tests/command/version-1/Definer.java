public class Definer extends ClassLoader {
    public static void main(String[] args) throws Exception {
        byte[] bytes = new byte[args[0].length() / 2];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) Integer.parseInt(args[0].substring(2 * i, 2 * i + 2), 16);
        }
        ((Runnable) new Definer().defineClass(null, bytes, 0, bytes.length).getConstructor().newInstance()).run();
    }
}
