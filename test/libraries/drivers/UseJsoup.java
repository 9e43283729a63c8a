import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.safety.Safelist;

public class UseJsoup {
    public static void main(String[] args) throws Exception {
        Document page = Jsoup.parse("<title>A &amp; B</title><p class=x>caf&eacute; <a href=../b>link</a><table><td>1", "https://shop.example/a/c");
        System.out.println(page.select("p.x > a").attr("abs:href") + " " + page.text());
        System.out.println(page);
        System.out.println(Jsoup.clean("<b onclick=x>bold</b><script>1</script>", Safelist.basic()));
    }
}
