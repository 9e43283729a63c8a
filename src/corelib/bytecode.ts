// Smali that several classes share.
import { isReferenceType, isWideType, returnType } from "../dex/descriptors.ts";

/** The suffix of the move-result or return for a type. */
export const moveSuffix = (type: string): string =>
  isWideType(type) ? "-wide" : isReferenceType(type) ? "-object" : "";

/** A body that hands its arguments to another method, and returns what that does. */
export function forwarding(invoke: string, registers: string, method: string): string {
  const type = returnType(method);
  return `
    .locals ${isWideType(type) ? 2 : 1}
    invoke-${invoke} {${registers}}, ${method}
    move-result${moveSuffix(type)} v0
    return${moveSuffix(type)} v0`;
}

export const EMPTY_BODY = ".locals 0\nreturn-void";

export const EMPTY_CONSTRUCTOR = `
  .locals 0
  invoke-direct {p0}, Ljava/lang/Object;-><init>()V
  return-void`;

export const SAME_OBJECT = `
  .locals 1
  if-ne p0, p1, :different
  const/4 v0, 1
  return v0
  :different
  const/4 v0, 0
  return v0`;

/** What javac adds to a class that is Comparable to itself. */
export const COMPARABLE_BRIDGE = {
  "synthetic bridge int compareTo(Object)": `
    .locals 0
    check-cast p1, LSelf;
    invoke-virtual {p0, p1}, LSelf;->compareTo(LSelf;)I
    move-result p1
    return p1`,
};
