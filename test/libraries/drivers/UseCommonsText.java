import java.util.Map;
import org.apache.commons.text.*;
import org.apache.commons.text.similarity.*;

public class UseCommonsText {
    public static void main(String[] args) throws Exception {
        System.out.println(StringSubstitutor.replace("${a} and ${b:-c}", Map.of("a", 1)));
        System.out.println(StringEscapeUtils.escapeHtml4("<é>") + LevenshteinDistance.getDefaultInstance().apply("kitten", "sitting"));
    }
}
