import java.io.*;
import org.apache.commons.io.*;
import org.apache.commons.io.input.*;

public class UseCommonsIo {
    public static void main(String[] args) throws Exception {
        System.out.println(IOUtils.readLines(new BOMInputStream(IOUtils.toInputStream("\ufeffa\nb", "UTF-8")), "UTF-8"));
        System.out.println(FilenameUtils.normalize("/a/../b.txt") + " " + FileUtils.byteCountToDisplaySize(1 << 21));
        System.out.println(IOUtils.toByteArray(new ReaderInputStream(new StringReader("é"), "UTF-16")).length);
    }
}
