// Before JDK 21, these functions of StrictMath are natives that call fdlibm. V8's are ports of the same code.
import type { Vm } from "../../runtime/vm.ts";
import type { Patches } from "./patch.ts";

// biome-ignore format: a list reads better than a column
const NAMES = [
  "sqrt", "sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "log", "log10", "log1p", "expm1",
] as const;

export const STRICT_MATH: Patches = {
  StrictMath: () => ({
    methods: {
      ...Object.fromEntries(NAMES.map((name) => [name, (_: Vm, value: number) => Math[name](value)])),
      atan2: (_: Vm, y: number, x: number) => Math.atan2(y, x),
      IEEEremainder: `
        .locals 0
        invoke-static {p0, p1, p2, p3}, Ljava/lang/Math;->IEEEremainder(DD)D
        move-result-wide p0
        return-wide p0`,
    },
  }),
};
