// What each node costs when it runs. The tier has no part in it, so a pass earns exactly what it removes.
import type { NumericType } from "../../dex/opcodes.ts";
import type { CostModel, CostName } from "../../model/cost-model.ts";
import { arithmeticCost } from "../../runtime/arithmetic.ts";
import type { Node, NodeByKind } from "./graph.ts";
import type { InvokeOperation, OperationKind, ReceiverTest } from "./operations.ts";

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

const CALLS: Record<InvokeOperation["dispatch"], CostName> = {
  direct: "directCall",
  virtual: "virtualCall",
  interface: "interfaceCall",
};

export function costOf(node: Node, costs: CostModel): number {
  const names = FIXED[node.kind] ?? varyingCost(node as NodeByKind);
  let sum = 0;
  for (let index = 0; index < names.length; index++) sum += costs[names[index]];
  return sum;
}

const testCost = (test: ReceiverTest): CostName => (test.by === "class" ? "classGuard" : "targetGuard");

function varyingCost(node: NodeByKind): readonly CostName[] {
  const { inputs } = node;
  const operandType = (inputs.length > 0 ? inputs[0].type : undefined) as NumericType;
  switch (node.kind) {
    case "binary": {
      const cost = arithmeticCost(node.op.operator, operandType);
      // ART divides by a constant with a multiplication and a shift.
      return cost === "divide" && inputs[1].constant !== undefined ? ["multiply", "alu"] : [cost];
    }
    case "unary":
      return [node.op.operator === "convert" ? "convert" : arithmeticCost("sub", operandType)];
    case "compare":
      return [arithmeticCost("sub", operandType)];
    case "if":
      return operandType === "float" || operandType === "double" ? ["floatAlu", "branch"] : ["branch"];
    case "instance-of":
    case "check-cast":
      return [node.op.klass.isInterface ? "interfaceCheck" : "classCheck"];
    case "field-set":
    case "array-set":
      return [inputs[inputs.length - 1].type === "ref" ? "referenceStore" : "store"];
    case "invoke":
      return node.op.intrinsic?.costs ?? [CALLS[node.op.dispatch]];
    case "init-check":
      return node.op.klass.isInBootImage ? [] : ["initCheck"];
    case "test":
      return [testCost(node.op.test)];
    case "guard":
      return node.op.test ? [testCost(node.op.test), "branch"] : ["hierarchyGuard"];
    case "profile":
      return node.op.probabilityLog > 0 ? ["sampleTest"] : [];
    default:
      return [];
  }
}
