import { create, loop } from "../programs.ts";
import { F, keeps, removes } from "./harness.ts";

const CAST = "check-cast v0, LBox; | const/4 v1, 1 | return v1";
const either = (first, second) => `${first} | if-eqz p0, :joined | ${second} | :joined`;
const NEW = create("v0", "LBox;");

// biome-ignore format: a table
removes("type-propagation", [
  ["a cast of a parameter to its declared class", "check-cast", 0, `move-object v0, p4 | ${CAST}`],
  ["a cast of a field to its declared class", "check-cast", 0, `iget-object v0, p4, LBox;->next:LBox; | ${CAST}`],
  ["a cast of either of two boxes", "check-cast", 0, `${either("move-object v0, p4", "move-object v0, p5")} | ${CAST}`],
  ["a cast of what a loop hands on", "check-cast", 0, `move-object v0, p4 | ${loop("v2", "p1", "move-object v0, p5")} | ${CAST}`],
  ["the null check of either of two new objects", "null-check", 0, `${either(NEW, NEW)} | iget v1, v0, ${F} | return v1`],
]);

// biome-ignore format: a table
keeps([
  ["a cast of a box or an array", "check-cast", 1, `${either("move-object v0, p2", "move-object v0, p4")} | ${CAST}`],
  ["a cast of what a loop may turn into an array", "check-cast", 1, `move-object v0, p4 | ${loop("v2", "p1", "move-object v0, p2")} | ${CAST}`],
  ["the null check of a new object or a parameter", "null-check", 1, `${either(NEW, "move-object v0, p4")} | iget v1, v0, ${F} | return v1`],
]);
