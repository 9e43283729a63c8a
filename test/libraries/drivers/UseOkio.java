import okio.*;

public class UseOkio {
    public static void main(String[] args) throws Exception {
        Buffer packed = new Buffer();
        try (BufferedSink sink = Okio.buffer(new GzipSink(packed))) {
            for (int i = 0; i < 3000; i++) sink.writeUtf8("line é ").writeDecimalLong(i).writeByte(10);
        }
        ByteString text = Okio.buffer(new GzipSource(packed)).readByteString();
        System.out.println(text.size() + " " + text.sha256().hex() + " " + text.md5().base64());
        System.out.println(text.hmacSha256(ByteString.encodeUtf8("key")).hex());
    }
}
