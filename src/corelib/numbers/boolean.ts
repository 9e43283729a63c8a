// java.lang.Boolean.
import type { GuestString } from "../../runtime/values.ts";
import { type CoreClasses, methods } from "../declarations.ts";
import { boxConstructor, declareBox, fromText } from "./boxes.ts";

export const booleanHash = (value: number): number => (value ? 1231 : 1237);

const isTrue = (string: GuestString | null): boolean => string?.value.toLowerCase() === "true";

const combining = (operator: string): string => `.locals 0\n${operator}-int/2addr p0, p1\nreturn p0`;

const booleanMethods = () =>
  methods({
    "static void <clinit>()": (vm) => {
      const { statics } = vm.classOf("Ljava/lang/Boolean;");
      const Box = boxConstructor(vm, "Boolean");
      statics.FALSE = new Box();
      statics.TRUE = Object.assign(new Box(), { value: 1 });
    },
    "static Self valueOf(boolean)": `
      .locals 1
      if-eqz p0, :false
      sget-object v0, LSelf;->TRUE:LSelf;
      return-object v0
      :false
      sget-object v0, LSelf;->FALSE:LSelf;
      return-object v0`,
    ...fromText("boolean", "parseBoolean"),
    "static boolean parseBoolean(String)": (_, string) => isTrue(string),
    "static String toString(boolean)": (vm, value) => vm.heap.intern(value ? "true" : "false"),
    "static int hashCode(boolean)": `
      .locals 1
      const/16 v0, ${booleanHash(1)}
      if-nez p0, :done
      const/16 v0, ${booleanHash(0)}
      :done
      return v0`,
    "static int compare(boolean, boolean)": combining("sub"),
    "static boolean logicalAnd(boolean, boolean)": combining("and"),
    "static boolean logicalOr(boolean, boolean)": combining("or"),
    "static boolean logicalXor(boolean, boolean)": combining("xor"),
  });

export const BOOLEAN: CoreClasses = {
  Boolean: () => ({
    ...declareBox("boolean", {
      fields: { "static final Self TRUE": undefined, "static final Self FALSE": undefined },
      methods: booleanMethods(),
    }),
    // No field is borrowed, since that would run the JDK's initializer, which makes a second TRUE and FALSE.
    borrows: /^(?:getBoolean|describeConstable)$/,
  }),
};
