import { lineAt } from "../dex/model.ts";
import type { Program } from "../loader/program.ts";
import { sourcePathOf } from "../loader/source-files.ts";
import type { ListedInstruction, Listings } from "../model/listings.ts";
import type { Method } from "../runtime/members.ts";
import { printInstruction } from "../smali/printer.ts";
import type { Whereabouts } from "./whereabouts.ts";

export function listingsOf(methods: readonly Method[], program: Program, whereabouts: Whereabouts): Listings {
  const classes = new Set(methods.map(({ klass }) => klass.def));
  const sources = [...classes].flatMap((def) => {
    const [file, text] = [sourcePathOf(def), program.sourceTextOf(def.descriptor)];
    return file === undefined || text === undefined ? [] : [[file, text] as const];
  });
  return {
    bytecode: Object.fromEntries(methods.map((method) => [method.descriptor, list(method, whereabouts)])),
    sources: Object.fromEntries(sources),
  };
}

function list(method: Method, whereabouts: Whereabouts): ListedInstruction[] {
  const { code } = method.def;
  return (
    code?.instructions.map((each) => ({
      pc: each.pc,
      text: printInstruction(each),
      line: whereabouts.ownLine(method, lineAt(code, each.pc) ?? 0) || undefined,
    })) ?? []
  );
}
