// java.util.Objects. Nearly all of it is bytecode: ART inlines these, and their virtual calls are shared by everyone.
import type { Vm } from "../../runtime/vm.ts";
import { ANY_MEMBER, type CoreClasses, methods } from "../declarations.ts";
import { deepEquals } from "./deep-arrays.ts";

const outOfBounds = (vm: Vm, what: string, length: number | bigint) =>
  vm.exceptions.create("IndexOutOfBoundsException", `${what} out of bounds for length ${length}`);

type Integral = number | bigint;

const badIndex = (vm: Vm, index: Integral, length: Integral) => outOfBounds(vm, `Index ${index}`, length);

const badRange = (vm: Vm, from: Integral, to: Integral, length: Integral) =>
  outOfBounds(vm, `Range [${from}, ${to})`, length);

const badRegion = (vm: Vm, from: Integral, size: Integral, length: Integral) =>
  outOfBounds(vm, `Range [${from}, ${from} + ${size})`, length);

export function checkFromIndexSize<T extends Integral>(vm: Vm, from: T, size: T, length: T): T {
  if (from < 0 || size < 0 || size > length - from) throw badRegion(vm, from, size, length);
  return from;
}

/** Returns its first argument, unless the tests jump to `:outside`. `failure` makes the exception of the arguments. */
const rangeCheck = (tests: string, registers: string, failure: string): string => `
  .locals 1
  ${tests}
  return p0
  :outside
  invoke-static {${registers}}, LSelf;->${failure}Ljava/lang/Throwable;
  move-result-object v0
  throw v0`;

const rangeChecks = () =>
  methods({
    "static int checkIndex(int, int)": rangeCheck(
      "if-ltz p0, :outside\nif-ge p0, p1, :outside",
      "p0, p1",
      "badIndex(II)",
    ),
    "static int checkFromToIndex(int, int, int)": rangeCheck(
      "if-ltz p0, :outside\nif-gt p0, p1, :outside\nif-gt p1, p2, :outside",
      "p0, p1, p2",
      "badRange(III)",
    ),
    "static int checkFromIndexSize(int, int, int)": rangeCheck(
      "or-int v0, p2, p0\nor-int/2addr v0, p1\nif-ltz v0, :outside\nsub-int v0, p2, p0\nif-gt p1, v0, :outside",
      "p0, p1, p2",
      "badRegion(III)",
    ),
    "private static Throwable badIndex(int, int)": badIndex,
    "private static Throwable badRange(int, int, int)": badRange,
    "private static Throwable badRegion(int, int, int)": badRegion,
    "static long checkIndex(long, long)": (vm, index, length) => {
      if (index < 0 || index >= length) throw badIndex(vm, index, length);
      return index;
    },
    "static long checkFromToIndex(long, long, long)": (vm, from, to, length) => {
      if (from < 0 || from > to || to > length) throw badRange(vm, from, to, length);
      return from;
    },
    "static long checkFromIndexSize(long, long, long)": checkFromIndexSize,
  });

const nullChecks = () => ({
  "static Object requireNonNull(Object)": `
    .locals 1
    if-eqz p0, :null
    return-object p0
    :null
    new-instance v0, Ljava/lang/NullPointerException;
    invoke-direct {v0}, Ljava/lang/NullPointerException;-><init>()V
    throw v0`,
  "static Object requireNonNull(Object, String)": `
    .locals 1
    if-eqz p0, :null
    return-object p0
    :null
    new-instance v0, Ljava/lang/NullPointerException;
    invoke-direct {v0, p1}, Ljava/lang/NullPointerException;-><init>(Ljava/lang/String;)V
    throw v0`,
  "static Object requireNonNullElse(Object, Object)": `
    .locals 1
    if-nez p0, :done
    const-string v0, "defaultObj"
    invoke-static {p1, v0}, LSelf;->requireNonNull(Ljava/lang/Object;Ljava/lang/String;)Ljava/lang/Object;
    move-result-object p0
    :done
    return-object p0`,
  "static boolean isNull(Object)": testOfNull("if-eqz"),
  "static boolean nonNull(Object)": testOfNull("if-nez"),
});

const testOfNull = (branch: string): string => `
  .locals 1
  const/4 v0, 1
  ${branch} p0, :done
  const/4 v0, 0
  :done
  return v0`;

const nullSafeCalls = () => ({
  "static boolean equals(Object, Object)": `
    .locals 1
    if-eq p0, p1, :equal
    if-eqz p0, :different
    invoke-virtual {p0, p1}, Ljava/lang/Object;->equals(Ljava/lang/Object;)Z
    move-result v0
    if-eqz v0, :different
    :equal
    const/4 v0, 1
    return v0
    :different
    const/4 v0, 0
    return v0`,
  "static int hashCode(Object)": `
    .locals 1
    if-eqz p0, :null
    invoke-virtual {p0}, Ljava/lang/Object;->hashCode()I
    move-result v0
    return v0
    :null
    const/4 v0, 0
    return v0`,
  "static int hash(Object[])": `
    .locals 1
    invoke-static {p0}, Ljava/util/Arrays;->hashCode([Ljava/lang/Object;)I
    move-result v0
    return v0`,
  "static String toString(Object)": `
    .locals 1
    invoke-static {p0}, Ljava/lang/String;->valueOf(Ljava/lang/Object;)Ljava/lang/String;
    move-result-object v0
    return-object v0`,
  "static String toString(Object, String)": `
    .locals 0
    if-eqz p0, :done
    invoke-virtual {p0}, Ljava/lang/Object;->toString()Ljava/lang/String;
    move-result-object p1
    :done
    return-object p1`,
});

export const OBJECTS: CoreClasses = {
  "java.util.Objects": () => ({
    modifiers: "final",
    borrows: ANY_MEMBER,
    methods: {
      ...nullChecks(),
      ...nullSafeCalls(),
      ...rangeChecks(),
      ...methods({ "static boolean deepEquals(Object, Object)": { inSteps: deepEquals } }),
    },
  }),
};
