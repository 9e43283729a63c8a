// Turns a busy interpreted method into a JavaScript function. To the model it is still interpreted: the function pays the
// interpreter's cycles, probes its look-up cache and runs its counter down, exactly as the loop would.
//
// Only instructions that the loop has linked are translated, so code that has never run costs nothing. For anything
// else, and for a check that fails, the function hands its variables back to the loop.
import { fallsThrough } from "../../dex/instructions.ts";
import type { Instruction } from "../../dex/model.ts";
import type { Action } from "../../dex/opcodes.ts";
import { REGISTERS_EACH_DEPTH } from "../../runtime/registers.ts";
import type { OsrEntry } from "../../runtime/tiering.ts";
import { type Entry, isGuestException, type Word } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import type { Routine } from "../routine.ts";
import { INSTRUCTION_WRITERS } from "./instruction-writers.ts";
import { type Exit, MethodWriter } from "./method-writer.ts";
import { findPaths } from "./paths.ts";
import { Spiller } from "./spiller.ts";
import type { Stretch } from "./stretch.ts";

/** Each target is a nested block, and V8 parses those by recursion. */
const MAX_BRANCH_TARGETS = 200;
/** Each exit lists the unpaid instructions before it, which is quadratic, and V8 limits how many values a text can bind. */
const MAX_INSTRUCTIONS = 3000;
/**
 * A frame that leaves stays on the host's stack. On top of it come copies of its variables as arguments, the calls that
 * lead to the loop, and perhaps a second translation. Those calls take the room of this many variables.
 */
const ROOM_OF_EXIT = 256;
const COPIES_OF_VARIABLES = 4;

/** What a translation calls in the interpreter. The first two return false if the frame must leave for the loop. */
export interface TranslationLinks {
  readonly enter: (routine: Routine, depth: number) => boolean;
  readonly passBackEdge: (stretch: Stretch, depth: number) => boolean;
  /** By now the frame's registers are at `base`. */
  leave(routine: Routine, base: number, depth: number, exit: Exit): Word | undefined;
  catch(routine: Routine, base: number, depth: number, thrown: unknown): Word | undefined;
}

type AnyWriter = (writer: MethodWriter, instruction: Instruction, action: Action) => void;

function writerAt(routine: Routine, index: number): AnyWriter | undefined {
  const { kind } = routine.code.instructions[index].opcode.action;
  return routine.awaitsLinking(index) ? undefined : (INSTRUCTION_WRITERS[kind] as AnyWriter | undefined);
}

/** A function for the method's calls, unless it would be too large. */
export function translateEntry(vm: Vm, routine: Routine, links: TranslationLinks): Entry | undefined {
  return translate(vm, routine, links, undefined, (writer) => {
    const { text } = writer;
    const parameters = ["depth"];
    let register = routine.code.registers - routine.code.ins;
    for (const type of routine.argumentTypes) {
      parameters.push(...text.words(register, type));
      register += type === "long" || type === "double" ? 2 : 1;
    }
    const enters = `${text.bind(links.enter, "enter")}(${text.bind(routine, "routine")}, depth)`;
    text.line(`if (!${enters}) ${writer.leaving({ kind: "entry", index: 0 })}`);
    return parameters;
  }) as Entry | undefined;
}

/** A function that takes a running frame over from the loop, at the target of a backward branch. */
export function translateFrom(vm: Vm, routine: Routine, links: TranslationLinks, header: number): OsrEntry | undefined {
  return translate(vm, routine, links, header, ({ text, verified }) => {
    const registers = text.bind(vm.stack.registers, "registers");
    for (let register = 0; register < routine.registerCount; register++)
      text.load(register, verified.kindAt(routine.code.instructions[header].pc, register), registers);
    return ["depth", "base"];
  }) as OsrEntry | undefined;
}

/** `writeStart` gives the function's parameters. */
function translate(
  vm: Vm,
  routine: Routine,
  links: TranslationLinks,
  header: number | undefined,
  writeStart: (writer: MethodWriter) => string[],
): unknown {
  // Such frames can use up the loop's registers, and the run must then end at the same depth.
  if (routine.registerCount > REGISTERS_EACH_DEPTH) return undefined;
  const paths = findPaths(routine, header, (index) => writerAt(routine, index) !== undefined);
  if (paths.targets.length > MAX_BRANCH_TARGETS || paths.instructionCount > MAX_INSTRUCTIONS) return undefined;
  const writer = new MethodWriter(vm, routine, paths, links.passBackEdge);
  const { text } = writer;
  text.open("body:");
  const parameters = writeStart(writer);
  if (routine.catches) text.open("try");
  writer.openBlocks(header);
  writeInstructions(writer, header === undefined);
  writer.closeBlocks();
  writeExits(writer, links);
  const { translations } = routine;
  const deepest = vm.stack.deepestHostFrame(ROOM_OF_EXIT + COPIES_OF_VARIABLES * text.variableCount);
  translations.maxDepth = Math.min(translations.maxDepth, vm.stack.maxDepth, deepest) | 0;
  return text.finish(`interpreted${vm.uniqueNumber()}`, parameters, "exit, t").callable;
}

function writeInstructions(writer: MethodWriter, startsAtTop: boolean): void {
  const { routine, paths } = writer;
  const { instructions } = routine.code;
  let isFallenInto = startsAtTop;
  let nextTarget = 0;
  for (let index = 0; index < instructions.length; index++) {
    if (paths.ways[index] === 0) continue;
    const instruction = instructions[index];
    const write = writerAt(routine, index);
    writer.index = index;
    if (index === paths.targets[nextTarget]) {
      writer.writeLabel(isFallenInto);
      nextTarget++;
    }
    if (write) write(writer, instruction, instruction.opcode.action);
    else writer.leaveIf();
    isFallenInto = write !== undefined && fallsThrough(instruction);
  }
}

function writeExits({ vm, routine, text, exits }: MethodWriter, links: TranslationLinks): void {
  const names = text.settleVariables();
  const spiller = new Spiller(vm, routine, names);
  const handOver = (cause: string, goOn: (cause: never, depth: number, ...values: Word[]) => unknown): void =>
    text.line(`return ${text.bind(goOn, "toLoop")}(${[cause, "depth", ...names].join(", ")});`);
  if (routine.catches) {
    text.close("catch (thrown)");
    handOver("thrown", (thrown: unknown, depth, ...values) => {
      if (!isGuestException(thrown)) throw thrown;
      const index = routine.indexOfPc(routine.pcOfSite(vm.stack.sites[depth]));
      return links.catch(routine, spiller.spill(index, depth, values), depth, thrown);
    });
    text.close();
  }
  text.close();
  handOver("exit", (exit: number, depth, ...values) =>
    links.leave(routine, spiller.spill(exits[exit].index, depth, values), depth, exits[exit]),
  );
}
