// Turns one bytecode instruction into nodes. Checks become nodes of their own, so that passes can remove them.
import { type ValueType, valueTypeOf } from "../../dex/descriptors.ts";
import { canThrow, nextPc, sources } from "../../dex/instructions.ts";
import { type Action, isShift } from "../../dex/opcodes.ts";
import type { Node } from "../graph/graph.ts";
import type { Comparison } from "../graph/operations.ts";
import { profileBackEdge } from "../profiling/profile-nodes.ts";
import { type GraphBuilder, PENDING } from "./graph-builder.ts";
import { nonNull, translateObjectInstruction } from "./translate-objects.ts";

type ActionOf<Kind extends Action["kind"]> = Action & { readonly kind: Kind };

export function translate(builder: GraphBuilder): void {
  const { arena, instruction } = builder;
  const { action } = instruction.opcode;
  const { registers } = instruction;
  switch (action.kind) {
    case "nop":
      break;
    case "move":
      builder.write(registers[0], builder.read(registers[1]));
      break;
    case "move-result":
    case "move-exception":
      builder.write(registers[0], builder.read(PENDING));
      break;
    case "const":
      builder.write(registers[0], arena.constant(action.width === "wide" ? "long" : "int", instruction.literal ?? 0));
      break;
    case "unary":
      builder.write(
        registers[0],
        builder.add({ kind: "unary", operator: action.operator }, action.to, [builder.read(registers[1], action.from)]),
      );
      break;
    case "binary":
      builder.write(registers[0], translateBinary(builder, action));
      break;
    case "compare": {
      const operands = [builder.read(registers[1], action.type), builder.read(registers[2], action.type)];
      builder.write(registers[0], builder.add({ kind: "compare", unordered: action.unordered }, "int", operands));
      break;
    }
    case "return-void":
      builder.leave({ kind: "return" });
      break;
    case "return":
      builder.leave({ kind: "return" }, [builder.read(registers[0], valueTypeOf(builder.method.returnType))]);
      break;
    case "throw":
      builder.leave({ kind: "throw", passesOn: false }, [nonNull(builder, registers[0])]);
      break;
    case "goto":
      profileBackEdge(builder, undefined, []);
      builder.jumpTo(instruction.target ?? 0);
      break;
    case "if":
      translateIf(builder, { condition: action.condition, unordered: 1 });
      break;
    case "switch":
      translateSwitch(builder);
      break;
    default:
      translateObjectInstruction(builder);
  }
}

function translateBinary(builder: GraphBuilder, { operator, type }: ActionOf<"binary">): Node {
  const { instruction, arena } = builder;
  const operands = sources(instruction);
  const left = builder.read(operands[0], type);
  const { literal } = instruction;
  let right =
    literal === undefined
      ? builder.read(operands[1], isShift(operator) ? "int" : type)
      : arena.constant("int", literal);
  if (operator === "rsub") return builder.add({ kind: "binary", operator: "sub" }, type, [right, left]);
  if (canThrow(instruction) && !right.constant) right = builder.add({ kind: "zero-check" }, type, [right]);
  return builder.add({ kind: "binary", operator }, type, [left, right]);
}

function translateIf(builder: GraphBuilder, comparison: Comparison): void {
  const { instruction, arena, compilation, method } = builder;
  const { registers, pc, target = 0 } = instruction;
  const hasTwoOperands = registers.length > 1;
  const comparesReferences =
    builder.read(registers[0]).type === "ref" || (hasTwoOperands && builder.read(registers[1]).type === "ref");
  const type: ValueType = comparesReferences ? "ref" : "int";
  const left = builder.read(registers[0], type);
  const right = hasTwoOperands ? builder.read(registers[1], type) : arena.zero(type);
  profileBackEdge(builder, comparison, [left, right]);

  const isProfiled = compilation.options.profileBranches && !compilation.isBaseline;
  const cache = isProfiled ? compilation.context.profilingInfos.get(method)?.branchCaches.get(pc) : undefined;
  const counts = cache && { taken: cache.taken, notTaken: cache.notTaken };
  const { condition, unordered } = comparison;
  const wayIfNotZero = condition === "ne" ? 0 : condition === "eq" ? 1 : undefined;
  builder.branch({ kind: "if", condition, unordered, counts }, [left, right], 2, (way) => {
    if (way === wayIfNotZero && right === arena.zero(type)) noteNotZero(builder, left);
    builder.jumpTo(way === 0 ? target : nextPc(instruction));
  });
}

/** What a passed null test or instance-of says of the object. */
function noteNotZero(builder: GraphBuilder, tested: Node): void {
  if (tested.is("instance-of"))
    builder.add({ kind: "bound", klass: tested.op.klass, nonNull: true }, "ref", [tested.inputs[0]]);
  else if (tested.type === "ref") builder.add({ kind: "bound", klass: undefined, nonNull: true }, "ref", [tested]);
}

function translateSwitch(builder: GraphBuilder): void {
  const { instruction } = builder;
  const { keys = [], targets = [] } = instruction.cases ?? {};
  const keysByTarget = new Map<number, number[]>(targets.map((target) => [target, []]));
  for (const [arm, key] of keys.entries()) keysByTarget.get(targets[arm])?.push(key);
  const ways = [...keysByTarget.keys(), nextPc(instruction)];
  const value = builder.read(instruction.registers[0], "int");
  builder.branch({ kind: "switch", keys: [...keysByTarget.values()] }, [value], ways.length, (way) =>
    builder.jumpTo(ways[way]),
  );
}
