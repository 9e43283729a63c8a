import org.slf4j.*;

public class UseSlf4j {
    public static void main(String[] args) throws Exception {
        System.setErr(System.out);
        Logger log = LoggerFactory.getLogger(UseSlf4j.class);
        MDC.put("user", "u");
        log.info("{} of {}", 1, new int[] {2, 3});
        log.debug("hidden");
    }
}
