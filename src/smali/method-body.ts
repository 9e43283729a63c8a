// Reads everything between a method's header and its `.end method`. Nothing is resolved yet: a place in the method is
// the index of the statement that follows it.

import { MOST_REGISTERS } from "../dex/model.ts";
import { parseInteger, parseString } from "./literals.ts";
import { type Label, parseClassType, parseLabel, parseTypeOrVoid } from "./references.ts";
import type { Scanner } from "./scanner.ts";
import { unknown } from "./spelling.ts";
import {
  parseArrayData,
  parseOperation,
  parsePackedSwitch,
  parseRegister,
  parseSparseSwitch,
  type Statement,
} from "./statements.ts";
import { NULL, type PlacedAnnotation, parseAnnotations } from "./values.ts";

export interface Catch {
  readonly at: number;
  /** Absent for `.catchall`. */
  readonly type: string | undefined;
  readonly start: Label;
  readonly end: Label;
  readonly handler: Label;
}

export interface MethodBody {
  /** The place of `.method`. */
  readonly at: number;
  frame?: { readonly at: number; readonly count: number; readonly includesArguments: boolean };
  readonly statements: Statement[];
  readonly labels: Map<string, number>;
  readonly lines: { readonly index: number; readonly line: number }[];
  readonly catches: Catch[];
  /** In groups of consecutive annotations, as they were written. */
  readonly annotations: PlacedAnnotation[][];
  /** By the number of the parameter's `p` register. */
  readonly parameters: Map<number, PlacedAnnotation[]>;
}

type DirectiveParser = (scanner: Scanner, body: MethodBody, at: number) => unknown;

const DIRECTIVES: Readonly<Record<string, DirectiveParser>> = {
  ".registers": (scanner, body, at) => parseFrame(scanner, body, at, true),
  ".locals": (scanner, body, at) => parseFrame(scanner, body, at, false),
  ".packed-switch": (scanner, body, at) => body.statements.push(parsePackedSwitch(scanner, at)),
  ".sparse-switch": (scanner, body, at) => body.statements.push(parseSparseSwitch(scanner, at)),
  ".array-data": (scanner, body, at) => body.statements.push(parseArrayData(scanner, at)),
  ".catch": (scanner, body, at) => body.catches.push(parseCatch(scanner, parseClassType(scanner), at)),
  ".catchall": (scanner, body, at) => body.catches.push(parseCatch(scanner, undefined, at)),
  ".line": (scanner, body) => body.lines.push({ index: body.statements.length, line: parseLine(scanner) }),
  // The dex model keeps no names of parameters or locals, and none of the marks below.
  ".param": parseParameter,
  ".local": parseLocal,
  ".end local": parseRegister,
  ".restart local": parseRegister,
  ".source": (scanner) => scanner.sees('"') && parseString(scanner),
  ".prologue": () => undefined,
  ".epilogue": () => undefined,
};

/** These belong to a class, so in a method they mean that it was left open. */
const CLASS_DIRECTIVES = [".method", ".field", ".class"];

export function parseMethodBody(scanner: Scanner, at: number): MethodBody {
  const body: MethodBody = {
    at,
    statements: [],
    labels: new Map(),
    lines: [],
    catches: [],
    annotations: [],
    parameters: new Map(),
  };
  while (!scanner.acceptDirective(".end method")) {
    const { directive } = scanner;
    if (scanner.isAtEnd || CLASS_DIRECTIVES.includes(directive ?? ""))
      scanner.fail("this .method has no .end method", at);
    if (directive === ".annotation") body.annotations.push(parseAnnotations(scanner));
    else if (directive) parseDirective(scanner, body, directive);
    else if (scanner.sees(":")) defineLabel(scanner, body);
    else body.statements.push(parseOperation(scanner));
  }
  return body;
}

function parseDirective(scanner: Scanner, body: MethodBody, directive: string): void {
  const { at } = scanner;
  const parse = DIRECTIVES[directive];
  if (!parse)
    scanner.fail(unknown("method directive", directive, [...Object.keys(DIRECTIVES), ".annotation", ".end method"]));
  scanner.takeDirective();
  parse(scanner, body, at);
}

function defineLabel(scanner: Scanner, { labels, statements }: MethodBody): void {
  const { at, name } = parseLabel(scanner);
  if (labels.has(name)) scanner.fail(`the label ${name} is defined twice`, at);
  labels.set(name, statements.length);
}

function parseFrame(scanner: Scanner, body: MethodBody, at: number, includesArguments: boolean): void {
  if (body.frame) scanner.fail("a method has only one .registers or .locals", at);
  body.frame = { at, count: parseInteger(scanner, "a register count", 0, MOST_REGISTERS), includesArguments };
}

/** A dex file's line numbers are unsigned, and wrap. */
const parseLine = (scanner: Scanner): number => parseInteger(scanner, "a line number", -(2 ** 31), 2 ** 32 - 1) >>> 0;

function parseCatch(scanner: Scanner, type: string | undefined, at: number): Catch {
  scanner.expect("{");
  const start = parseLabel(scanner);
  scanner.expect("..");
  const end = parseLabel(scanner);
  scanner.expect("}");
  return { at, type, start, end, handler: parseLabel(scanner) };
}

/** The annotations after a `.param` are the parameter's if `.end param` follows them, and otherwise the method's. */
function parseParameter(scanner: Scanner, body: MethodBody): void {
  const { isParameter, index } = parseRegister(scanner);
  if (scanner.accept(",")) parseString(scanner);
  const annotations = parseAnnotations(scanner);
  if (!scanner.acceptDirective(".end param")) body.annotations.push(annotations);
  else if (isParameter) body.parameters.set(index, annotations);
}

/** `v0, "name":type, "signature"`, where all but the register may be left out. */
function parseLocal(scanner: Scanner): void {
  parseRegister(scanner);
  if (!scanner.accept(",")) return;
  if (!scanner.take(NULL)) parseString(scanner);
  scanner.expect(":");
  parseTypeOrVoid(scanner);
  if (scanner.accept(",")) parseString(scanner);
}
