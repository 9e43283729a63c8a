import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

// Does next to no work, so its time is that of loading lists, maps and streams.
public class SmallLibraryUse {
    public static void main(String[] args) {
        List<String> words = new ArrayList<>();
        Map<String, Integer> counts = new HashMap<>();
        for (int i = 0; i < 100; i++) words.add("word" + i % 7);
        for (String word : words) counts.merge(word, 1, Integer::sum);
        System.out.println(counts.keySet().stream().filter(word -> counts.get(word) > 14).sorted().collect(Collectors.joining(" ")));
    }
}
