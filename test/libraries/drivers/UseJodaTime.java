import org.joda.time.*;
import org.joda.time.format.*;

public class UseJodaTime {
    public static void main(String[] args) throws Exception {
        DateTime start = DateTime.parse("2021-03-27T12:00:00Z").withZone(DateTimeZone.forID("Europe/Paris"));
        System.out.println(start.plusDays(2) + " " + DateTimeFormat.forPattern("EEEE d MMMM").print(start));
        System.out.println(PeriodFormat.getDefault().print(new Period(start, start.plusHours(1000))));
    }
}
