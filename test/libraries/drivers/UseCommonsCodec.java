import org.apache.commons.codec.binary.*;
import org.apache.commons.codec.digest.*;
import org.apache.commons.codec.language.*;

public class UseCommonsCodec {
    public static void main(String[] args) throws Exception {
        System.out.println(new Base32().encodeAsString("text".getBytes()) + DigestUtils.sha1Hex("text"));
        System.out.println(new HmacUtils(HmacAlgorithms.HMAC_SHA_1, "key").hmacHex("text"));
        System.out.println(new DoubleMetaphone().encode("Schmidt") + new DaitchMokotoffSoundex().soundex("Schmidt"));
    }
}
