// Benchmark: reads and writes a feed of posts, by reflection. Argument: rounds.
import com.google.gson.Gson;
import java.util.List;

public class GsonFeed {
    enum Kind { TEXT, IMAGE, VIDEO }

    public static class Author { public String name; public boolean verified; }

    public static class Item {
        public long id;
        public String title;
        public double score;
        public Kind kind;
        public List<String> tags;
        public Author author;
    }

    public static class Feed { public List<Item> items; }

    static String feed() {
        StringBuilder json = new StringBuilder("{\"items\":[");
        for (int i = 0; i < 50; i++) {
            if (i > 0) json.append(",");
            json.append("{\"id\":" + i + ",\"title\":\"Post " + i + "\",\"score\":" + i * 1.25);
            json.append(",\"kind\":\"" + Kind.values()[i % 3] + "\",\"tags\":[\"a\",\"b\"]");
            json.append(",\"author\":{\"name\":\"u" + i % 7 + "\",\"verified\":true}}");
        }
        return json.append("]}").toString();
    }

    public static void main(String[] args) {
        String json = feed();
        Gson gson = new Gson();
        long checksum = 0;
        for (int round = Integer.parseInt(args[0]); round > 0; round--) {
            Feed feed = gson.fromJson(json, Feed.class);
            checksum += gson.toJson(feed).length();
            for (Item item : feed.items) checksum += item.id + item.tags.size();
        }
        System.out.println(checksum);
    }
}
