// What each node costs when it runs. The tier has no part in it, so a pass earns exactly what it removes.
import type { NumericType } from "../../dex/opcodes.ts";
import type { CostModel, CostName } from "../../model/cost-model.ts";
import { arithmeticCost } from "../../runtime/arithmetic.ts";
import type { Node } from "./graph.ts";
import type { OperationKind, ReceiverTest } from "./operations.ts";

const FIXED: Partial<Record<OperationKind, readonly CostName[]>> = {
  string: ["load"],
  "null-check": ["nullCheck"],
  "zero-check": ["zeroCheck"],
  "bounds-check": ["boundsCheck"],
  "store-check": ["classCheck"],

  "new-object": ["allocate"],
  "new-array": ["allocate"],
  "array-length": ["load"],
  "array-get": ["load"],
  "field-get": ["load"],
  "fill-array": ["coreCall"],
  monitor: ["monitor"],
  enter: ["frame", "poll"],
  poll: ["poll"],
  "count-hotness": ["hotnessCheck"],
  "record-receiver": ["inlineCacheHit"],
  "record-branch": ["branchCache"],
  "random-seed": ["load"],
  switch: ["switch"],
};

export function costOf(node: Node, costs: CostModel): number {
  return costNames(node).reduce((sum, name) => sum + costs[name], 0);
}

const testCost = (test: ReceiverTest): CostName => (test.by === "class" ? "classGuard" : "targetGuard");

function costNames({ op, inputs }: Node): readonly CostName[] {
  const operandType = inputs[0]?.type as NumericType;
  switch (op.kind) {
    case "binary": {
      const cost = arithmeticCost(op.operator, operandType);
      // ART divides by a constant with a multiplication and a shift.
      return cost === "divide" && inputs[1].constant !== undefined ? ["multiply", "alu"] : [cost];
    }
    case "unary":
      return [op.operator === "convert" ? "convert" : arithmeticCost("sub", operandType)];
    case "compare":
      return [arithmeticCost("sub", operandType)];
    case "if":
      return operandType === "float" || operandType === "double" ? ["floatAlu", "branch"] : ["branch"];
    case "instance-of":
    case "check-cast":
      return [op.klass.isInterface ? "interfaceCheck" : "classCheck"];
    case "field-set":
    case "array-set":
      return [inputs[inputs.length - 1].type === "ref" ? "referenceStore" : "store"];
    case "invoke":
      return op.intrinsic?.costs ?? [`${op.dispatch}Call`];
    case "init-check":
      return op.klass.isInBootImage ? [] : ["initCheck"];
    case "test":
      return [testCost(op.test)];
    case "guard":
      return op.test ? [testCost(op.test), "branch"] : ["hierarchyGuard"];
    case "profile":
      return op.probabilityLog > 0 ? ["sampleTest"] : [];
    default:
      return FIXED[op.kind] ?? [];
  }
}
