import java.io.*;
import org.apache.commons.compress.archivers.zip.*;
import org.apache.commons.compress.compressors.*;

public class UseCommonsCompress {
    public static void main(String[] args) throws Exception {
        CompressorStreamFactory factory = new CompressorStreamFactory();
        for (String format : new String[] {"gz", "bzip2", "deflate", "lz4-framed"}) {
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (OutputStream out = factory.createCompressorOutputStream(format, packed)) { out.write(format.repeat(9).getBytes()); }
            System.out.println(new String(factory.createCompressorInputStream(new ByteArrayInputStream(packed.toByteArray())).readAllBytes()));
        }
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(zip)) {
            out.putArchiveEntry(new ZipArchiveEntry("a.txt"));
            out.write("text".getBytes());
            out.closeArchiveEntry();
        }
        ZipArchiveInputStream in = new ZipArchiveInputStream(new ByteArrayInputStream(zip.toByteArray()));
        System.out.println(in.getNextEntry().getName() + " " + new String(in.readAllBytes()));
    }
}
