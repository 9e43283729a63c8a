package shop;

import java.io.*;
import java.net.URL;
import java.nio.file.*;
import java.util.*;

public class Resources {
    public interface Codec {}
    public interface Broken {}
    public static class First implements Codec {}
    public static class Second implements Codec {}

    static String text(InputStream in) throws IOException {
        return in == null ? null : new String(in.readAllBytes(), "UTF-8");
    }

    public static void main(String[] args) throws Exception {
        ClassLoader loader = Resources.class.getClassLoader();
        for (String name : List.of("near.txt", "/top.txt", "../top.txt", "top.txt", "/a b#é.txt", "/../secret.txt", "/packed.txt")) {
            URL url = Resources.class.getResource(name);
            System.out.println(name + " " + text(Resources.class.getResourceAsStream(name)) + " " + (url == null ? null : text(url.openStream())));
        }
        System.out.println(loader.getResource("/top.txt") + " " + text(ClassLoader.getSystemResourceAsStream("shop/near.txt")));
        for (URL url : Collections.list(loader.getResources("top.txt")))
            System.out.println(text(url.openConnection().getInputStream()) + " " + url.openConnection().getContentLength());
        System.out.println(Files.readString(Path.of(loader.getResource("a b#é.txt").toURI())));
        System.out.println(new HashSet<>(List.of(loader.getResource("top.txt"), ClassLoader.getSystemResource("top.txt"))).size());

        ClassLoader renaming = new ClassLoader(loader) {
            protected URL findResource(String name) { return loader.getResource(name.replace("alias", "words")); }
        };
        Properties properties = new Properties();
        properties.load(renaming.getResourceAsStream("alias.properties"));
        System.out.println(new TreeMap<>(properties));
        ResourceBundle german = ResourceBundle.getBundle("words", Locale.GERMANY);
        System.out.println(german.getString("hello") + " " + german.getString("bye") + " " + german.getLocale());
        System.out.println(ResourceBundle.getBundle("alias", Locale.ROOT, renaming).getString("hello"));
        try {
            ResourceBundle.getBundle("alias", Locale.ROOT);
        } catch (MissingResourceException e) {
            System.out.println(e.getMessage());
        }

        for (Codec codec : ServiceLoader.load(Codec.class)) System.out.println(codec.getClass());
        System.out.println(ServiceLoader.load(Codec.class, loader).stream().map(each -> each.type().getSimpleName()).toList());
        System.out.println(ServiceLoader.loadInstalled(Codec.class).findFirst() + " " + ServiceLoader.load(Runnable.class).findFirst());
        try {
            ServiceLoader.load(Broken.class).findFirst();
        } catch (ServiceConfigurationError e) {
            System.out.println(e.getMessage());
        }
    }
}
