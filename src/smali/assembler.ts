// The smali assembler: text to the dex model, with the pcs, sizes and member order that the smali tool would give.
//
// It is one recursive descent over a Scanner. A method is read whole (method-body.ts), laid out (layout.ts) and then
// resolved (code.ts). Where the smali tool would refuse a spelling that has only one meaning, such as a long without
// its L, this takes it; where that tool would quietly change a value, as in `const/16 v0, 40000`, this refuses.
// Whether the code is well typed is left to the verifier.
import { argumentTypes, OBJECT, parameterTypes, shortMethodName, wordCount } from "../dex/descriptors.ts";
import { Access, type ClassDef, type Code, type FieldDef, type MethodDef, type MethodRef } from "../dex/model.ts";
import { buildCode } from "./code.ts";
import { compareFields, compareMethods } from "./dex-order.ts";
import { parseString } from "./literals.ts";
import { type MethodBody, parseMethodBody } from "./method-body.ts";
import { parseModifiers } from "./modifiers.ts";
import { parseClassType, parseName, parseProto, parseType } from "./references.ts";
import { Scanner } from "./scanner.ts";
import { unknown } from "./spelling.ts";
import { annotationSet, type PlacedAnnotation, parseAnnotations, parseInitialValue } from "./values.ts";

interface ClassBody {
  superclass?: string;
  sourceFile?: string;
  readonly interfaces: Set<string>;
  /** In groups of consecutive annotations, as they were written. */
  readonly annotations: PlacedAnnotation[][];
  readonly fields: Map<string, FieldDef>;
  readonly methods: Map<string, MethodDef>;
}

const DIRECTIVES: Readonly<Record<string, (scanner: Scanner, body: ClassBody, at: number) => void>> = {
  ".super": parseSuperclass,
  ".implements": parseInterface,
  ".source": parseSourceFile,
  ".field": parseField,
  ".method": parseMethod,
};

/** Each `.class` starts a class. Bad text throws an InputError that starts with `FILE:LINE:COLUMN: `. */
export function assemble(text: string, fileName: string): ClassDef[] {
  const scanner = new Scanner(text, fileName);
  const classes = new Map<string, ClassDef>();
  do {
    const { at } = scanner;
    const def = parseClass(scanner);
    if (classes.has(def.descriptor)) scanner.fail(`the class ${def.descriptor} is defined twice`, at);
    classes.set(def.descriptor, def);
  } while (!scanner.isAtEnd);
  return [...classes.values()];
}

function parseClass(scanner: Scanner): ClassDef {
  const { at } = scanner;
  if (!scanner.acceptDirective(".class")) scanner.unexpected(".class");
  const flags = parseModifiers(scanner, "class");
  const descriptor = parseClassType(scanner);
  scanner.owner = descriptor;
  const body = parseClassBody(scanner);
  if (!body.superclass && descriptor !== OBJECT)
    scanner.fail(`${descriptor} needs a line such as .super ${OBJECT}`, at);
  return {
    descriptor,
    flags,
    superclass: body.superclass,
    interfaces: [...body.interfaces],
    sourceFile: body.sourceFile,
    annotations: annotationSet(scanner, body.annotations.flat()),
    fields: [...body.fields.values()].sort(compareFields),
    methods: [...body.methods.values()].sort(compareMethods),
    origin: scanner.fileName,
  };
}

function parseClassBody(scanner: Scanner): ClassBody {
  const body: ClassBody = { interfaces: new Set(), annotations: [], fields: new Map(), methods: new Map() };
  while (!scanner.isAtEnd && scanner.directive !== ".class") {
    if (scanner.directive === ".annotation") body.annotations.push(parseAnnotations(scanner));
    else parseDirective(scanner, body);
  }
  return body;
}

function parseDirective(scanner: Scanner, body: ClassBody): void {
  const { at } = scanner;
  const directive = scanner.takeDirective() ?? scanner.unexpected("a directive such as .field or .method");
  if (directive.startsWith(".end ")) scanner.fail(`this ${directive} has nothing to close`, at);
  const parse = DIRECTIVES[directive];
  if (!parse)
    scanner.fail(unknown("class directive", directive, [...Object.keys(DIRECTIVES), ".annotation", ".class"]), at);
  parse(scanner, body, at);
}

function parseSuperclass(scanner: Scanner, body: ClassBody, at: number): void {
  if (body.superclass) scanner.fail("a class has only one .super", at);
  body.superclass = parseClassType(scanner);
}

function parseInterface(scanner: Scanner, { interfaces }: ClassBody, at: number): void {
  const type = parseClassType(scanner);
  if (interfaces.has(type)) scanner.fail(`the interface ${type} is given twice`, at);
  interfaces.add(type);
}

function parseSourceFile(scanner: Scanner, body: ClassBody, at: number): void {
  if (body.sourceFile !== undefined) scanner.fail("a class has only one .source", at);
  body.sourceFile = parseString(scanner);
}

function parseField(scanner: Scanner, body: ClassBody, at: number): void {
  const flags = parseModifiers(scanner, "field");
  const name = parseName(scanner, "a field's name");
  scanner.expect(":");
  const field = { owner: scanner.owner, name, type: parseType(scanner), flags };
  const key = `${name}:${field.type}`;
  if (body.fields.has(key)) scanner.fail(`the field ${key} is defined twice`, at);
  if (scanner.sees("=") && !(flags & Access.static))
    scanner.fail(`${name} is not static, so it cannot have an initial value`);
  const initialValue = scanner.accept("=") ? parseInitialValue(scanner, field) : undefined;
  // The annotations after a field are its own if `.end field` follows them, and otherwise the class's.
  const annotations = parseAnnotations(scanner);
  const isClosed = scanner.acceptDirective(".end field");
  if (!isClosed) body.annotations.push(annotations);
  body.fields.set(key, { ...field, annotations: isClosed ? annotationSet(scanner, annotations) : [], initialValue });
}

function parseMethod(scanner: Scanner, { methods }: ClassBody, at: number): void {
  const written = parseModifiers(scanner, "method");
  const name = parseName(scanner, "a method's name");
  const method = { owner: scanner.owner, name, proto: parseProto(scanner) };
  const key = name + method.proto;
  if (methods.has(key)) scanner.fail(`the method ${key} is defined twice`, at);
  const flags = name === "<init>" || name === "<clinit>" ? written | Access.constructor : written;
  scanner.method = shortMethodName(method);
  const body = parseMethodBody(scanner, at);
  const annotations = annotationSet(scanner, body.annotations.flat());
  methods.set(key, {
    ...method,
    flags,
    annotations,
    ...parametersOf(scanner, method, flags, body),
    code: codeOf(scanner, method, flags, body),
  });
  scanner.method = undefined;
}

function parametersOf(
  scanner: Scanner,
  { proto }: MethodRef,
  flags: number,
  { parameters }: MethodBody,
): Pick<MethodDef, "parameters"> {
  if (parameters.size === 0) return {};
  const first = flags & Access.static ? 0 : 1;
  const annotations = parameterTypes(proto).map((_, index, types) =>
    annotationSet(scanner, parameters.get(first + wordCount(types.slice(0, index))) ?? []),
  );
  return { parameters: { annotations } };
}

function codeOf(scanner: Scanner, method: MethodRef, flags: number, body: MethodBody): Code | undefined {
  const [first] = body.statements;
  if (flags & (Access.abstract | Access.native)) {
    return first && scanner.fail("an abstract or native method cannot have instructions", first.at);
  }
  if (!first) scanner.fail("a method that is neither abstract nor native needs instructions", body.at);
  return buildCode(scanner, body, wordCount(argumentTypes(method, (flags & Access.static) !== 0)));
}
