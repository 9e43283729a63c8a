import { loop } from "../programs.ts";
import { keeps, removes } from "./harness.ts";

const NEXT = "iget-object v3, p4, LBox;->next:LBox;";
/** Box has no subclass, so the class hierarchy lets its getter be inlined, behind a guard. */
const get = (box, result) => `invoke-virtual {${box}}, LBox;->get()I | move-result ${result}`;
/** A box that is no parameter, and that no pass can trace to one. */
const LOADED = `iput-object p5, p4, LBox;->next:LBox; | invoke-static {p4}, LMain;->$noinline$touch(LBox;)V | ${NEXT}`;
const summing = (body) => `const/4 v1, 0 | ${loop("v0", "p1", `${body} | add-int v1, v1, v2`)} | return v1`;

// biome-ignore format: a table
removes("hierarchy-guards", [
  ["the guard of a parameter", "guard", 0, `${get("p4", "v0")} | return v0`],
  ["a second guard of one object", "guard", 1, `${LOADED} | ${get("v3", "v0")} | ${get("v3", "v1")} | add-int v0, v0, v1 | return v0`],
  ["from a loop the guard of an object that is older", "guard in loops", 0, `${LOADED} | ${summing(get("v3", "v2"))}`],
]);

// biome-ignore format: a table
keeps([
  ["the guard of an object that was loaded after the last guard", "guard", 2,
    `${LOADED} | ${get("v3", "v0")} | ${LOADED} | ${get("v3", "v1")} | add-int v0, v0, v1 | return v0`],
  ["a guard in each of two branches", "guard", 2,
    `${LOADED} | if-eqz p0, :other | ${get("v3", "v0")} | return v0 | :other | ${get("v3", "v0")} | neg-int v0, v0 | return v0`],
  ["in a loop the guard of an object that the loop loads", "guard in loops", 1, summing(`${LOADED} | ${get("v3", "v2")}`)],
]);
