import java.util.*;
import org.yaml.snakeyaml.Yaml;

public class UseSnakeYaml {
    public static class Item {
        public List<Integer> sizes;
        private String name;
        public String getName() { return name; }
        public void setName(String name) { this.name = name; }
    }

    public static void main(String[] args) throws Exception {
        Yaml yaml = new Yaml();
        Object tree = yaml.load("a: &x [1, 2.5, yes]\nb: *x\nday: 2020-01-02");
        System.out.println(yaml.dump(tree));
        System.out.println(yaml.dumpAsMap(yaml.loadAs("name: n\nsizes: [1, 2]", Item.class)));
    }
}
