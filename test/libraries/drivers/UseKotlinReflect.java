import kotlin.Pair;
import kotlin.jvm.JvmClassMappingKt;
import kotlin.reflect.*;
import kotlin.reflect.full.KClasses;

public class UseKotlinReflect {
    public static void main(String[] args) throws Exception {
        KClass<Pair> type = JvmClassMappingKt.getKotlinClass(Pair.class);
        KFunction<Pair> constructor = KClasses.getPrimaryConstructor(type);
        Pair pair = constructor.call(1, "b");
        System.out.println(type.isData() + " " + constructor);
        for (KProperty1<Pair, ?> property : KClasses.getMemberProperties(type)) System.out.println(property + " = " + property.get(pair));
    }
}
