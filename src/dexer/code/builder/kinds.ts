import { OBJECT, type ValueType } from "../../../dex/descriptors.ts";
import { Malformed } from "../../../dex/malformed.ts";
import type { DalvikNode } from "../graph/dalvik-node.ts";
import { DESCRIPTORS } from "../graph/numbers.ts";

export const descriptorOf = (type: ValueType): string => (type === "ref" ? OBJECT : DESCRIPTORS[type]);

const ARTICLES: Readonly<Record<ValueType, string>> = {
  int: "an int",
  long: "a long",
  float: "a float",
  double: "a double",
  ref: "a reference",
};

/** `holder` says where the value was found. */
export function checked(value: DalvikNode, wanted: ValueType, holder: string): DalvikNode {
  if (value.valueType === wanted) return value;
  throw new Malformed(`it needs ${ARTICLES[wanted]} where ${holder} holds ${ARTICLES[value.valueType]}`);
}
