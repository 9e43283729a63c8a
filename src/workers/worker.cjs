// Starts the Worker when tierlab runs from its sources: on Node 20 a Worker inherits no TypeScript loader.
// In the built package, cached-worker.ts takes this file's place.
import("tsx/esm/api").then(({ register }) => {
  register();
  return import("./worker-main.ts");
});
