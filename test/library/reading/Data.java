import java.io.*;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.Callable;

// Reads the folder that its argument names, in every way.
public class Data {
    static void show(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        for (String name : List.of("a.txt", "sub/../a.txt", "sub/é.txt", "empty", "sub", "none", "none/../a.txt")) {
            File file = new File(args[0], name);
            Path path = file.toPath();
            show(() -> List.of(file.exists(), file.isFile(), file.isDirectory(), file.canRead(), file.isFile() ? file.length() : 0));
            show(() -> List.of(Files.exists(path), Files.notExists(path), Files.isRegularFile(path), Files.isDirectory(path), Files.isReadable(path)));
            show(() -> new FileInputStream(file).readAllBytes().length);
            show(() -> new BufferedReader(new FileReader(file)).readLine());
            show(() -> new Scanner(file).hasNext());
            show(() -> Files.readAllLines(path));
            show(() -> Files.readString(path).length() + " " + Files.size(path) + " " + Files.lines(path).parallel().toList());
            show(() -> Files.newInputStream(path).readAllBytes().length);
            show(() -> Files.list(path).sorted().toList());
        }
        Path text = Path.of(args[0], "a.txt");
        show(() -> Files.walk(Path.of(args[0])).sorted().toList());
        show(() -> Files.isSameFile(text, Path.of(args[0], "sub/../a.txt")) + " " + Files.isSameFile(text, text.getParent()));
        show(() -> text.toRealPath().getFileName() + " " + Files.isSymbolicLink(text));
        show(() -> new File(args[0], "sub/../a.txt").getCanonicalFile().equals(text.toFile().getCanonicalFile()));
        show(() -> new FileInputStream(text + "/below"));
        show(() -> Files.copy(text, new ByteArrayOutputStream()));

        RandomAccessFile random = new RandomAccessFile(text.toFile(), "r");
        random.seek(4);
        show(() -> random.readLine() + " " + random.getFilePointer() + " " + random.length() + " " + random.read());
        show(() -> { random.write(1); return null; });
        random.close();
        show(random::read);

        FileInputStream in = new FileInputStream(text.toFile());
        FileChannel channel = in.getChannel();
        show(() -> in.skip(2) + " " + in.available() + " " + channel.read(ByteBuffer.allocate(3), 0) + " " + channel.position());
        show(() -> channel.position(5).read(ByteBuffer.allocate(1)) + " " + (char) in.read());
        show(() -> channel.write(ByteBuffer.allocate(1)));
        channel.close();
        show(in::read);
        show(channel::size);
    }
}
