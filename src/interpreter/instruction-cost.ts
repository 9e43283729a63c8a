// What the interpreter pays for an instruction: the dispatch, a look-up for each name, and the operation itself.
import { canThrow } from "../dex/instructions.ts";
import type { Instruction } from "../dex/model.ts";
import type { Action } from "../dex/opcodes.ts";
import type { CostModel, CostName } from "../model/cost-model.ts";
import { arithmeticCost } from "../runtime/arithmetic.ts";

export interface Prices {
  readonly entry: number;
  readonly backEdge: number;
  instruction(instruction: Instruction): number;
}

export const interpreterPrices = (costs: CostModel): Prices => ({
  entry: costs.interpreterFrame + costs.hotnessCheck + costs.poll,
  backEdge: costs.hotnessCheck + costs.poll,
  instruction: (instruction) =>
    costs.interpreterDispatch +
    (instruction.opcode.reference ? costs.interpreterLookup : 0) +
    operationCost(instruction, costs),
});

/** For a method that a phone runs as compiled code, and that is interpreted here only to spare the host. */
export const compiledPrices = (costs: CostModel): Prices => ({
  entry: costs.frame + costs.poll,
  backEdge: costs.poll,
  instruction: (instruction) => operationCost(instruction, costs),
});

const operationCost = (instruction: Instruction, costs: CostModel): number =>
  operationCosts(instruction).reduce((sum, name) => sum + costs[name], 0);

const storeCost = (action: Action): CostName =>
  "width" in action && action.width === "object" ? "referenceStore" : "store";

function operationCosts(instruction: Instruction): CostName[] {
  const { action } = instruction.opcode;
  switch (action.kind) {
    case "binary":
      return [arithmeticCost(action.operator, action.type), ...(canThrow(instruction) ? ["zeroCheck" as const] : [])];
    case "unary":
      return [action.operator === "convert" ? "convert" : arithmeticCost("sub", action.from)];
    case "compare":
      return [arithmeticCost("sub", action.type)];
    case "if":
      return ["branch"];
    case "switch":
      return ["switch"];
    case "array-length":
    case "iget":
    case "sget":
      return ["load"];
    case "iput":
    case "sput":
      return [storeCost(action)];
    case "aget":
      return ["load", "boundsCheck", "load"];
    case "aput":
      return ["load", "boundsCheck", storeCost(action), ...(action.width === "object" ? ["classCheck" as const] : [])];
    case "check-cast":
    case "instance-of":
      return ["classCheck"];
    case "new-instance":
    case "new-array":
      return ["allocate"];
    case "filled-new-array":
      return ["allocate", ...instruction.registers.map((): CostName => "store")];
    case "fill-array-data":
      return ["coreCall"];
    case "monitor-enter":
    case "monitor-exit":
      return ["monitor"];
    case "invoke-polymorphic":
      return ["directCall"];
    case "invoke":
      if (action.dispatch === "interface") return ["interfaceCall"];
      return [action.dispatch === "virtual" ? "virtualCall" : "directCall"];
    default:
      return [];
  }
}
