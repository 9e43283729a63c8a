// Benchmark: parses, searches and prints a page. Argument: rounds.
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

public class JsoupPage {
    public static void main(String[] args) {
        StringBuilder page = new StringBuilder("<html><head><title>T</title></head><body>");
        for (int i = 0; i < 60; i++) {
            page.append("<div class='post p" + i % 5 + "' id=d" + i + "><h2>Title &amp; " + i + "</h2>");
            page.append("<p>Some <b>bold</b> text <a href='/x/" + i + "'>link</a></p><ul><li>a<li>b</ul></div>");
        }
        String html = page.toString();
        long checksum = 0;
        for (int round = Integer.parseInt(args[0]); round > 0; round--) {
            Document document = Jsoup.parse(html);
            checksum += document.select("div.p1 a[href]").size() + document.text().length() + document.outerHtml().length();
        }
        System.out.println(checksum);
    }
}
