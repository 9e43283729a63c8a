// Constructors that only pass their leading arguments on to another such constructor, and then store arguments or
// zeros.
import { isWideType, OBJECT, valueTypeOf } from "../../dex/descriptors.ts";
import type { Code, Instruction } from "../../dex/model.ts";
import { type Field, Method } from "../../runtime/members.ts";
import { resolveMethod } from "../../runtime/resolution.ts";
import type { Vm } from "../../runtime/vm.ts";
import { type Arena, Graph, type Node } from "../graph/graph.ts";
import { fieldOf, firstArgument } from "./operands.ts";

const LIMITS = { codeUnits: 16, registers: 16, storedArguments: 3 };
const ZERO = -1;

export interface PlainConstructor {
  /** This constructor, then each that it leads to. */
  readonly chain: readonly Method[];
  /** The argument word that each field ends up with, or ZERO. */
  readonly stores: ReadonlyMap<Field, number>;
}

const answersByMethod = (): Map<Method, PlainConstructor | undefined> => new Map();

export function plainConstructorOf(vm: Vm, method: Method): PlainConstructor | undefined {
  if (method.name !== "<init>") return undefined;
  const answers = vm.local(answersByMethod);
  if (!answers.has(method)) answers.set(method, analyze(vm, method));
  return answers.get(method);
}

/** The stores of the whole chain as one graph, so that a deep hierarchy does not take a graph for each level. */
export function graphOfStores(
  arena: Arena,
  { chain: [method], stores }: PlainConstructor,
  args: readonly Node[],
): Graph {
  const graph = new Graph(arena, method);
  const words = method.argumentTypes.flatMap((type, index) =>
    isWideType(type) ? [args[index], args[index]] : [args[index]],
  );
  for (const [field, word] of stores) {
    const value = word === ZERO ? arena.zero(valueTypeOf(field.type)) : words[word];
    graph.entry.append(arena.node({ kind: "field-set", field }, "void", [args[0], value]));
  }
  graph.entry.append(arena.node({ kind: "return" }));
  return graph;
}

function analyze(vm: Vm, method: Method): PlainConstructor | undefined {
  const { code } = method.def;
  if (!code || code.tries.length > 0) return undefined;
  if (method.owner === OBJECT) return { chain: [method], stores: new Map() };
  if (code.codeUnits > LIMITS.codeUnits || code.registers > LIMITS.registers) return undefined;
  // No graph is built for a constructor of the chain, so nothing else would verify it.
  vm.verifiedCode(method);
  const self = firstArgument(code);
  const zeros = new Set<number>();
  const chain = [method];
  let stores: Map<Field, number> | undefined;
  for (const instruction of code.instructions) {
    const [register, object] = instruction.registers;
    const { kind } = instruction.opcode.action;
    if (kind === "return-void") return stores && { chain, stores };
    if (kind === "const" && !instruction.literal) {
      zeros.add(register);
      if (typeof instruction.literal === "bigint") zeros.add(register + 1);
      if (zeros.has(self)) return undefined;
    } else if (instruction.opcode.name === "invoke-direct" && !stores) {
      const delegated = delegation(vm, method, instruction, zeros);
      if (!delegated) return undefined;
      chain.push(...delegated.chain);
      stores = new Map(delegated.stores);
    } else {
      const field = kind === "iput" && object === self ? fieldOf(vm.linker, method, instruction) : undefined;
      if (!field || !stores) return undefined;
      stores.set(field, zeros.has(register) ? ZERO : register - self);
      if ([...stores.values()].filter((word) => word !== ZERO).length > LIMITS.storedArguments) return undefined;
    }
  }
  return undefined;
}

function delegation(vm: Vm, method: Method, call: Instruction, zeros: Set<number>): PlainConstructor | undefined {
  const code = method.def.code as Code;
  const { registers } = call;
  const target = call.method && resolveMethod(vm.linker, call.method, "direct", method.klass);
  if (!(target instanceof Method) || registers[0] !== firstArgument(code)) return undefined;
  // Delegation that adds no argument could go round in a circle.
  if (target.klass === method.klass && registers.length <= code.ins) return undefined;
  const stop = registers.findIndex((register, word) => register !== registers[0] + word || zeros.has(register));
  const forwarded = stop < 0 ? registers.length : stop;
  if (!registers.slice(forwarded).every((register) => zeros.has(register))) return undefined;
  const inner = plainConstructorOf(vm, target);
  return (
    inner && {
      ...inner,
      stores: new Map([...inner.stores].map(([field, word]) => [field, word < forwarded ? word : ZERO])),
    }
  );
}
