// The names, flags and numbers that are expected for `Lambdas` and `Orders` are those of D8 8.3.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Access } from "../../../src/dex/model.ts";
import { withSynthetics } from "../../../src/dexer/dexed-classes.ts";
import { compileJava, describeWithJdk } from "../../support/jdk.ts";
import { callsIn, descriptorsOf, dexed, methodOf } from "./support.ts";

const SOURCES = {
  "Orders.java": `
    public class Orders {
      interface Rule { int apply(int price); }
      static class Cart {
        private int total;
        private int coupons;
        private int tax() { return total / 5; }
      }
      static Rule discount(int percent) { return price -> price - price * percent / 100; }
      static Rule surcharge() { return price -> price + 3; }
      static Rule unlisted() { return price -> 0; }
      static int checkout(Cart cart, Rule rule) {
        cart.total = rule.apply(cart.total + 250);
        return cart.tax();
      }
      static int audit(Cart cart) { return cart.coupons; }
    }`,
  "Lambdas.java": `
    public class Lambdas {
      interface Source<T> { T get(); }
      static class Counter {
        private int low() { return 1; }
        Source<Integer> reader() { return this::low; }
      }
    }`,
  "Shop.java": `
    import java.util.function.*;
    public class Shop {
      record Tag(String name) {}
      record Price(long cents) {}
      static class Safe {
        private static long code;
        private Safe(int size) {}
        private static void open() {}
      }
      static void rob() { Safe.code++; Safe.open(); new Safe(1); }
      static IntFunction<Safe> maker() { return Safe::new; }
      static ToIntFunction<String> length() { return String::length; }
      static ToIntFunction<String> lengthAgain() { return String::length; }
      static IntUnaryOperator abs() { return Math::abs; }
      static String label(String name, short count) { return "item " + name + count; }
      synchronized void locked() {}
    }`,
};

const signatures = (def) => def.methods.map(({ name, proto }) => name + proto);

/** The part of R8's rule that needs no flags. */
function additionsTo(profile, synthetics) {
  const entries = new Set(profile);
  for (const { cause, classes, methods } of synthetics) {
    if (entries.has(cause)) for (const added of [...classes, ...methods]) entries.add(added);
  }
  return [...entries].slice(profile.length).sort();
}

describeWithJdk("desugared classes", () => {
  const files = compileJava(SOURCES, "--release", "17");
  const classes = dexed(files);
  const shop = () => classes.find("LShop;");

  test("a lambda is a numbered class with a field for each capture", () => {
    const lambda = classes.find("LOrders$$ExternalSyntheticLambda0;");
    const flags = Access.public | Access.final | Access.synthetic;
    expect(lambda).toMatchObject({ flags, interfaces: ["LOrders$Rule;"], sourceFile: "D8$$SyntheticClass" });
    expect(lambda.fields).toMatchObject([{ name: "f$0", type: "I", flags }]);
    expect(signatures(lambda)).toEqual(["<init>(I)V", "apply(I)I"]);
    const [body] = callsIn(methodOf(lambda, "apply"));
    expect(body).toMatch(/^static LOrders;->lambda\$discount\$\d\(II\)I$/);
    expect(methodOf(classes.find("LOrders;"), /lambda[^(]+/.exec(body)[0]).flags).toBe(
      Access.static | Access.synthetic,
    );
  });

  test("there are no others", () => {
    for (const name of ["Orders$$ExternalSyntheticLambda3", "Orders-IA", "None$$ExternalSyntheticLambda0", "None"]) {
      expect(classes.find(`L${name};`)).toBeUndefined();
    }
  });

  test("a private target gets an accessor, named by the hash of the call site", () => {
    const accessor = methodOf(classes.find("LLambdas$Counter;"), "$r8$lambda$cKNxbMUXQmqb2kU83HFzoSj1D4Q");
    expect(accessor.flags).toBe(Access.public | Access.static | Access.synthetic);
    expect(callsIn(accessor)).toEqual(["direct LLambdas$Counter;->low()I"]);
  });

  test("equal method references share a class", () => {
    expect(callsIn(methodOf(shop(), "length"))).toEqual(callsIn(methodOf(shop(), "lengthAgain")));
  });

  test("concatenation is inline", () => {
    expect(callsIn(methodOf(shop(), "label")).map((call) => /->(.*\))/.exec(call)[1])).toEqual([
      "<init>(Ljava/lang/String;)",
      "append(Ljava/lang/String;)",
      "append(I)",
      "toString()",
    ]);
  });

  test("records extend RecordTag, and share the helper of the first", () => {
    const needed = withSynthetics(classes, "LShop$Tag;");
    expect(needed.map(({ descriptor }) => descriptor)).toEqual([
      "LShop$Tag;",
      "Lcom/android/tools/r8/RecordTag;",
      "LShop$Price$$ExternalSyntheticRecord0;",
    ]);
    expect(needed[0].superclass).toBe(needed[1].descriptor);
    expect(callsIn(methodOf(needed[0], "equals"))).toEqual(["direct LShop$Tag;->$record$equals(Ljava/lang/Object;)Z"]);
  });

  test("only what a nestmate uses gets a bridge", () => {
    expect(callsIn(methodOf(shop(), "rob"))).toEqual([
      "static LShop$Safe;->-$$Nest$sfgetcode()J",
      "static LShop$Safe;->-$$Nest$sfputcode(J)V",
      "static LShop$Safe;->-$$Nest$smopen()V",
      "direct LShop$Safe;-><init>(ILShop$Safe-IA;)V",
    ]);
    expect(classes.find("LShop$Safe-IA;").methods).toEqual([]);
    const bridges = classes.find("LOrders$Cart;").methods.filter(({ flags }) => flags & Access.bridge);
    expect(bridges.map(({ name }) => name.replace("-$$Nest$", "")).sort()).toEqual([
      "fgetcoupons",
      "fgettotal",
      "fputtotal",
      "mtax",
    ]);
  });

  test("flags are dex's", () => {
    expect(methodOf(shop(), "locked").flags).toBe(Access["declared-synchronized"]);
    expect(methodOf(shop(), "<init>").flags).toBe(Access.public | Access.constructor);
    expect(shop().flags).toBe(Access.public);
  });

  test("without bridges, a nestmate's private method is called directly", () => {
    const checkout = methodOf(dexed(files, { bridgesNestAccess: false }).find("LOrders;"), "checkout");
    expect(callsIn(checkout)).toContain("direct LOrders$Cart;->tax()I");
  });

  test("without bridges, listing a class's methods leaves its nestmates unread", () => {
    const opened = [];
    const cart = dexed(files, { bridgesNestAccess: false, opened }).find("LOrders$Cart;");
    expect(signatures(cart)).toEqual(["<init>()V", "tax()I"]);
    expect(opened).toEqual(["Orders$Cart.class", "Orders.class"]);
  });

  test("a file under another class's name is refused", () => {
    expect(() => dexed({ "A.class": files["Shop.class"] }).find("LA;")).toThrow("A.class: holds Shop, not A");
  });

  test.each([true, false])("the order of the questions changes nothing (bridges: %s)", (bridgesNestAccess) => {
    const reference = dexed(files, { bridgesNestAccess });
    const all = [...new Set(descriptorsOf(files).flatMap((type) => withSynthetics(reference, type)))];
    const contents = (def) => def.methods.map((method) => [method.name, method.flags, method.code && callsIn(method)]);
    const property = fc.property(fc.shuffledSubarray(all), (order) => {
      const fresh = dexed(files, { bridgesNestAccess });
      expect(order.map((def) => contents(fresh.find(def.descriptor)))).toEqual(order.map(contents));
    });
    fc.assert(property, { numRuns: 10 });
  });

  test("the announcements give the additions that D8 makes to a profile", () => {
    const body = classes.find("LOrders;").methods.find(({ name }) => name.startsWith("lambda$discount"));
    const profile = [
      "LOrders;->discount(I)LOrders$Rule;",
      `LOrders;->${body.name}(II)I`,
      "LOrders;->surcharge()LOrders$Rule;",
      "LOrders;->checkout(LOrders$Cart;LOrders$Rule;)I",
    ];
    expect(additionsTo(profile, classes.syntheticsFrom("LOrders;"))).toEqual([
      "LOrders$$ExternalSyntheticLambda0;",
      "LOrders$$ExternalSyntheticLambda0;-><init>(I)V",
      "LOrders$$ExternalSyntheticLambda0;->apply(I)I",
      "LOrders$$ExternalSyntheticLambda2;",
      "LOrders$$ExternalSyntheticLambda2;-><init>()V",
      "LOrders$Cart;->-$$Nest$fgettotal(LOrders$Cart;)I",
      "LOrders$Cart;->-$$Nest$fputtotal(LOrders$Cart;I)V",
      "LOrders$Cart;->-$$Nest$mtax(LOrders$Cart;)I",
    ]);
  });

  test.each([
    ["a virtual target", "length()Ljava/util/function/ToIntFunction;"],
    ["a target in another class", "abs()Ljava/util/function/IntUnaryOperator;"],
  ])("the call side of a lambda with %s follows its creator", (_, creator) => {
    const added = additionsTo([`LShop;->${creator}`], classes.syntheticsFrom("LShop;"));
    expect(added.map((entry) => /->([^(]+)/.exec(entry)?.[1])).toEqual([undefined, "<init>", "applyAsInt"]);
  });

  test("the call side of a lambda with a target in its own class follows that, and brings the accessor", () => {
    expect(additionsTo(["LLambdas$Counter;->low()I"], classes.syntheticsFrom("LLambdas$Counter;"))).toEqual([
      "LLambdas$Counter$$ExternalSyntheticLambda0;->get()Ljava/lang/Object;",
      "LLambdas$Counter;->$r8$lambda$cKNxbMUXQmqb2kU83HFzoSj1D4Q(LLambdas$Counter;)I",
    ]);
  });

  test("an accessor is announced before the bridge that it causes", () => {
    const added = additionsTo(["LShop;->maker()Ljava/util/function/IntFunction;"], classes.syntheticsFrom("LShop;"));
    expect(added).toEqual(expect.arrayContaining(["LShop$Safe-IA;", "LShop$Safe;-><init>(ILShop$Safe-IA;)V"]));
  });

  test.each([
    ["LShop$Tag;", ["Lcom/android/tools/r8/RecordTag;"]],
    ["LShop$Tag;-><init>(Ljava/lang/String;)V", ["Lcom/android/tools/r8/RecordTag;-><init>()V"]],
    [
      "LShop$Tag;->equals(Ljava/lang/Object;)Z",
      [
        "LShop$Tag;->$record$equals(Ljava/lang/Object;)Z",
        "LShop$Tag;->$record$getFieldsAsObjects()[Ljava/lang/Object;",
      ],
    ],
    [
      "LShop$Tag;->hashCode()I",
      [
        "LShop$Price$$ExternalSyntheticRecord0;",
        "LShop$Price$$ExternalSyntheticRecord0;->m(Ljava/lang/Class;[Ljava/lang/Object;)I",
        "LShop$Tag;->$record$getFieldsAsObjects()[Ljava/lang/Object;",
      ],
    ],
  ])("a record announces what %s needs", (cause, added) => {
    expect(additionsTo([cause], classes.syntheticsFrom("LShop$Tag;"))).toEqual(added);
  });
});
