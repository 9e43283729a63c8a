import java.io.*;
import java.util.*;
import java.util.zip.*;

public class Zips {
    static final byte[] TEXT = "one two three two one ".repeat(40).getBytes();

    static void archives() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int member = 0; member < 2; member++) try (OutputStream out = new GZIPOutputStream(bytes)) { out.write(TEXT); }
        System.out.println(new GZIPInputStream(new ByteArrayInputStream(bytes.toByteArray())).readAllBytes().length);
        bytes.reset();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (int level : new int[] {0, 1, 9}) {
                out.setLevel(level);
                out.putNextEntry(new ZipEntry("level " + level));
                out.write(TEXT);
            }
        }
        ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        for (ZipEntry entry; (entry = in.getNextEntry()) != null; )
            System.out.println(entry + " " + Arrays.equals(in.readAllBytes(), TEXT) + " " + entry.getCrc());
    }

    static void byHand() throws DataFormatException {
        byte[] dictionary = "two three".getBytes(), packed = new byte[999], plain = new byte[999];
        Deflater deflater = new Deflater();
        deflater.setDictionary(dictionary);
        deflater.setInput(TEXT);
        int length = deflater.deflate(packed, 0, 900, Deflater.SYNC_FLUSH);
        deflater.finish();
        while (!deflater.finished()) length += deflater.deflate(packed, length, 1);
        Inflater inflater = new Inflater();
        inflater.setInput(packed, 0, length + 7);
        System.out.println(inflater.inflate(plain) + " " + inflater.needsDictionary() + " " + inflater.getAdler());
        inflater.setDictionary(dictionary);
        System.out.println(inflater.inflate(plain) + " " + inflater.finished() + " " + inflater.getRemaining());
        System.out.println(inflater.getAdler() + " " + deflater.getAdler());
        inflater.reset();
        inflater.setInput(TEXT);
        try {
            inflater.inflate(plain);
        } catch (DataFormatException e) {
            System.out.println(e.getMessage() + " " + inflater.getRemaining());
        }
        inflater.end();
        deflater.end();
    }

    public static void main(String[] args) throws Exception {
        System.out.println(java.util.jar.JarFile.baseVersion());
        archives();
        byHand();
    }
}
