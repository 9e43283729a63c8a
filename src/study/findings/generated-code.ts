// Tells the methods that a compiler made up from those that somebody wrote.
import { Access } from "../../dex/model.ts";
import type { Method } from "../../runtime/members.ts";

/** The body of a lambda is marked as synthetic, but its source is the user's. */
const LAMBDA_BODY = /^lambda\$|\$lambda[$-]\d/;
const RECORD_MEMBERS = ["equals", "hashCode", "toString"];

export function isGenerated({ name, def, klass }: Method): boolean {
  const superclass = klass.def.superclass ?? "";
  const isRecord = klass.def.methods.some((method) => method.name.startsWith("$record$"));
  const hasLines = ({ code }: typeof def): boolean => !!code?.lines.some(({ line }) => line > 0);
  return (
    (klass.def.flags & Access.synthetic) !== 0 ||
    ((def.flags & Access.synthetic) !== 0 && !LAMBDA_BODY.test(name)) ||
    // Of the class that Kotlin makes for a coroutine, only the body was written.
    (superclass.startsWith("Lkotlin/coroutines/jvm/internal/") && name !== "invokeSuspend") ||
    (isRecord && RECORD_MEMBERS.includes(name) && (def.flags & Access.final) !== 0) ||
    // Such as the members of a Kotlin data class.
    (!hasLines(def) && klass.def.methods.some(hasLines))
  );
}
