// Turns a busy interpreted method into a JavaScript function. To the model it is still interpreted: the function pays the
// interpreter's cycles, probes its look-up cache and runs its counter down, exactly as the loop would.
//
// Only instructions that the loop has linked are translated, so code that has never run costs nothing. For anything
// else, and for every exception, the function hands its variables to the loop, which finishes that call.
import { fallsThrough } from "../../dex/instructions.ts";
import type { Instruction } from "../../dex/model.ts";
import type { Action } from "../../dex/opcodes.ts";
import type { Entry, Word } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import type { Routine } from "../routine.ts";
import { INSTRUCTION_WRITERS } from "./instruction-writers.ts";
import { type Exit, MethodWriter } from "./method-writer.ts";
import { findPaths } from "./paths.ts";
import type { Stretch } from "./stretch.ts";

/** Beyond these, V8 would need too much stack to parse the function, or to run it. */
const MAX_BRANCH_TARGETS = 200;
const MAX_REGISTERS = 48;

/** The variables of a frame that leaves, by their names. */
export interface Variables {
  readonly names: readonly string[];
  readonly values: readonly Word[];
}

/** What a translation calls in the interpreter. The first two say whether the frame may stay. */
export interface TranslationLinks {
  readonly enter: (routine: Routine, depth: number) => boolean;
  readonly passBackEdge: (stretch: Stretch, depth: number) => boolean;
  leave(routine: Routine, exit: Exit, depth: number, variables: Variables): Word | undefined;
  catch(routine: Routine, thrown: unknown, depth: number, variables: Variables): Word | undefined;
}

type AnyWriter = (writer: MethodWriter, instruction: Instruction, action: Action) => void;

export function translate(vm: Vm, routine: Routine, links: TranslationLinks): Entry | undefined {
  const { instructions } = routine.code;
  const writerAt = (index: number): AnyWriter | undefined =>
    routine.awaitsLinking(index)
      ? undefined
      : (INSTRUCTION_WRITERS[instructions[index].opcode.action.kind] as AnyWriter);
  const paths = findPaths(routine, (index) => writerAt(index) !== undefined);
  if (paths.targets.length > MAX_BRANCH_TARGETS || routine.registerCount > MAX_REGISTERS) return undefined;

  const writer = new MethodWriter(vm, routine, paths, links.passBackEdge);
  const { text, exits } = writer;
  const parameters = ["depth"];
  let register = routine.firstArgumentSlot / 2;
  for (const type of routine.argumentTypes) {
    parameters.push(...text.words(register, type));
    register += type === "long" || type === "double" ? 2 : 1;
  }

  text.open("body:");
  const enters = `${text.bind(links.enter, "enter")}(${text.bind(routine, "routine")}, depth)`;
  text.line(`if (!${enters}) ${writer.leaving({ kind: "entry", index: 0 })}`);
  if (routine.catches) text.open("try");
  writer.openBlocks();
  let isFallenInto = true;
  let nextTarget = 0;
  for (let index = 0; index < instructions.length; index++) {
    if (paths.ways[index] === 0) continue;
    const instruction = instructions[index];
    const write = writerAt(index);
    writer.index = index;
    if (index === paths.targets[nextTarget]) {
      writer.writeLabel(isFallenInto);
      nextTarget++;
    }
    if (write) write(writer, instruction, instruction.opcode.action);
    else writer.leaveIf();
    isFallenInto = write !== undefined && fallsThrough(instruction);
  }
  writer.closeBlocks();

  const names = text.settleVariables();
  const handOver = (cause: string, goOn: (cause: never, depth: number, ...values: Word[]) => unknown): void =>
    text.line(`return ${text.bind(goOn, "toLoop")}(${[cause, "depth", ...names].join(", ")});`);
  if (routine.catches) {
    text.close("catch (thrown)");
    handOver("thrown", (thrown: unknown, depth, ...values) => links.catch(routine, thrown, depth, { names, values }));
    text.close();
  }
  text.close();
  handOver("exit", (exit: number, depth, ...values) => links.leave(routine, exits[exit], depth, { names, values }));
  return text.finish(`interpreted${vm.uniqueNumber()}`, parameters, "exit, t").callable as Entry;
}
