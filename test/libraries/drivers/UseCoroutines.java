import kotlin.coroutines.*;
import kotlinx.coroutines.*;

public class UseCoroutines {
    public static void main(String[] args) throws Exception {
        CoroutineScope scope = CoroutineScopeKt.CoroutineScope(Dispatchers.getDefault());
        Deferred<Integer> answer = BuildersKt.async(scope, Dispatchers.getIO(), CoroutineStart.DEFAULT, (inner, next) -> 42);
        System.out.println(BuildersKt.<Integer>runBlocking(EmptyCoroutineContext.INSTANCE, (inner, next) -> answer.await(next)));
        System.out.println(BuildersKt.<Object>runBlocking(EmptyCoroutineContext.INSTANCE, (inner, next) -> DelayKt.delay(5, (Continuation) next)));
    }
}
