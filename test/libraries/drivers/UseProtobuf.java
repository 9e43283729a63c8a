import com.google.protobuf.*;

public class UseProtobuf {
    public static void main(String[] args) throws Exception {
        Struct message = Struct.newBuilder().putFields("a", Value.newBuilder().setStringValue("é text").build()).build();
        System.out.println(java.util.Arrays.toString(message.toByteArray()));
        System.out.println(Struct.parseFrom(message.toByteString()));
        System.out.println(DynamicMessage.parseFrom(Timestamp.getDescriptor(), Timestamp.newBuilder().setSeconds(1L << 40).build().toByteArray()));
    }
}
