// Benchmark: writes and reads a feed of posts with an ObjectMapper. Argument: rounds.
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

public class JacksonFeed {
    public static class Item {
        public long id;
        public String title;
        public double score;
        public List<String> tags;
        public Map<String, Integer> counts;
    }

    public static class Feed { public List<Item> items = new ArrayList<>(); }

    public static void main(String[] args) throws Exception {
        Feed feed = new Feed();
        for (int i = 0; i < 40; i++) {
            Item item = new Item();
            item.id = i;
            item.title = "Post " + i;
            item.score = i * 1.5;
            item.tags = List.of("a", "b");
            item.counts = new TreeMap<>(Map.of("x", i, "y", 2 * i));
            feed.items.add(item);
        }
        ObjectMapper mapper = new ObjectMapper();
        long checksum = 0;
        for (int round = Integer.parseInt(args[0]); round > 0; round--) {
            String json = mapper.writeValueAsString(feed);
            checksum += json.length() + mapper.readValue(json, Feed.class).items.size();
        }
        System.out.println(checksum);
    }
}
