// What a listing says at each pc of a method, on the terminal and on the page.
import { javaTypeName, parseMethodDescriptor } from "../../dex/descriptors.ts";
import type { Path } from "../../model/decisions.ts";
import type { EventReport, InlineCacheReport, MethodReport } from "../../model/run-report.ts";
import { groupBy } from "../../study/lists.ts";
import { type Mark, rowOf, type Telling } from "./event-types.ts";
import { printable } from "./names.ts";

export const cacheText = ({ names }: Telling, { dexPc, state, classes }: InlineCacheReport): string =>
  `cache ${dexPc} is ${state}${classes.length > 0 ? `: ${names.types(classes)}` : ""}`;

/** `area`, `new Circle`, or for a call inside an inlined callee `draw › area`. It is empty if no compilation saw the call. */
export function callName({ compilations }: MethodReport, path: Path): string {
  const calls = compilations.flatMap((code) => code.calls);
  const steps = path.flatMap((_, level) => {
    const callee = parseMethodDescriptor(
      calls.find((call) => `${call.path}` === `${path.slice(0, level + 1)}`)?.callee ?? "",
    );
    if (!callee) return [];
    return callee.name === "<init>" ? `new ${javaTypeName(callee.owner).replace(/^.*[.$]/s, "")}` : callee.name;
  });
  return printable(steps.join(" › "));
}

export interface EventNote {
  readonly pc: number;
  readonly mark: Mark;
  readonly badge: string;
  readonly note: string;
  /** All of one type. */
  readonly events: readonly EventReport[];
}

/** `events` are one method's. */
export function eventNotes(events: readonly EventReport[]): EventNote[] {
  const alike = groupBy(events, (event) => `${event.type} ${rowOf(event).inCode?.pc(event)}`);
  return [...alike.values()].flatMap((group) => {
    const { inCode, mark } = rowOf(group[0]);
    if (!inCode || !mark) return [];
    return { pc: inCode.pc(group[0]), mark, badge: inCode.badge, note: inCode.note(group.length), events: group };
  });
}
