// What the interpreter pays for an instruction: the dispatch, a look-up for each name, and the operation itself.
import { canThrow } from "../dex/instructions.ts";
import type { Instruction } from "../dex/model.ts";
import type { Action, Opcode } from "../dex/opcodes.ts";
import type { CostModel, CostName } from "../model/cost-model.ts";
import { arithmeticCost } from "../runtime/arithmetic.ts";
import type { Vm } from "../runtime/vm.ts";

export interface Prices {
  readonly entry: number;
  readonly backEdge: number;
  instruction(instruction: Instruction): number;
}

export const interpreterPrices = ({ costs }: Vm): Prices => ({
  entry: costs.interpreterFrame + costs.hotnessCheck + costs.poll,
  backEdge: costs.hotnessCheck + costs.poll,
  instruction: rememberedByOpcode(
    (instruction) =>
      costs.interpreterDispatch +
      (instruction.opcode.reference ? costs.interpreterLookup : 0) +
      operationCost(instruction, costs),
  ),
});

/** For a method that a phone runs as compiled code, and that is interpreted here only for the host's speed. */
export const compiledPrices = ({ costs }: Vm): Prices => ({
  entry: costs.frame + costs.poll,
  backEdge: costs.poll,
  instruction: rememberedByOpcode((instruction) => operationCost(instruction, costs)),
});

/** Only the price of a filled array depends on more than its opcode. */
function rememberedByOpcode(price: Prices["instruction"]): Prices["instruction"] {
  const known = new Map<Opcode, number>();
  return (instruction) => {
    const { opcode } = instruction;
    let cycles = known.get(opcode);
    if (cycles === undefined) {
      cycles = price(instruction);
      if (opcode.action.kind !== "filled-new-array") known.set(opcode, cycles);
    }
    return cycles;
  };
}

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
