import org.apache.commons.csv.*;

public class UseCommonsCsv {
    public static void main(String[] args) throws Exception {
        for (CSVRecord row : CSVParser.parse("a,b\n1,\"x,\"\"y\"\n", CSVFormat.DEFAULT.withFirstRecordAsHeader())) System.out.println(row.toMap());
        System.out.println(CSVFormat.EXCEL.format("a b", "c,d", 1.5));
    }
}
