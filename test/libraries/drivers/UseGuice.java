import com.google.inject.*;
import com.google.inject.name.*;

public class UseGuice {
    static class Shop {
        final String name;
        @Inject Shop(Provider<String> name) { this.name = name.get(); }
    }

    public static void main(String[] args) throws Exception {
        Injector injector = Guice.createInjector(new AbstractModule() {
            @Override protected void configure() { bindConstant().annotatedWith(Names.named("size")).to("7"); }
            @Provides @Singleton String name(@Named("size") int size) { return "shop " + size; }
        });
        System.out.println(injector.getInstance(Shop.class).name);
    }
}
