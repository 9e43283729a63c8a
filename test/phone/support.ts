import { writeDex } from "../../src/dex/writer/write-dex.ts";
import { assemble } from "../../src/smali/assembler.ts";

export const klass = (name, members, header = "") =>
  `.class public L${name};\n${header.includes(".super") ? "" : ".super Ljava/lang/Object;"}\n${header}\n${members}\n`;

export const method = (declaration, registers, ...lines) =>
  `.method public ${declaration}\n.registers ${registers}\n${lines.join("\n")}\n.end method\n`;

export const CONSTRUCTOR = method(
  "constructor <init>()V",
  1,
  "invoke-direct {p0}, Ljava/lang/Object;-><init>()V",
  "return-void",
);

/** A main that runs `body` so many times. It may use v1 to v4. */
export const mainRepeating = (times, ...body) =>
  method(
    "static main([Ljava/lang/String;)V",
    6,
    `const v0, ${times}`,
    ":again",
    ...body,
    "add-int/lit8 v0, v0, -1",
    "if-gtz v0, :again",
    "return-void",
  );

export const smali = (content) => ({ name: "Main.smali", content });
export const dex = (name, text) => ({ name, content: writeDex(assemble(text, name))[0] });

export const methodIn = ({ methods }, name) => methods.find(({ method }) => method.includes(`;->${name}(`));

/** What the method's counter had counted at each request for code. */
export const requestsFor = ({ events }, name) =>
  events.filter(({ type, method }) => type === "compile-requested" && method.includes(`;->${name}(`));
