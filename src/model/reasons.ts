// Every decision has a typed reason, and every reason a sentence.

export const INLINED_REASONS = {
  "static-target": "the target is known without a profile",
  cha: "the method has one implementation among the classes loaded so far",
  monomorphic: "the inline cache holds one class",
  "same-target": "all classes in the inline cache share one target",
  polymorphic: "the inline cache holds a few classes, which are tested in turn",
  overridden: "an override names the classes to test for",
} as const;

export const KEPT_REASONS = {
  intrinsic: "the callee is an intrinsic, which the compiler emits itself",
  unresolved: "the call, or something in the callee, cannot be linked",
  "never-inline": "the callee asks not to be inlined",
  "frame-method": "each call of the callee is a frame, so tierlab keeps it a call in order to time it",
  overridden: "an override keeps the call",
  "target-unknown": "baseline does not guess at targets",
  "no-cache": "no inline cache covers the call",
  "never-executed": "the inline cache is empty",
  megamorphic: "the inline cache is full",
  "missing-types": "the profile's cache saw a class from outside the app, or names one that does not load",
  "class-not-named":
    "the dex file that holds the call never names the receiver's class, so no test for it can be built",
  native: "the callee has no bytecode",
  "never-compile": "the callee asks not to be compiled",
  "try-catch": "the callee has try blocks, and the call is in a try block or is speculative",
  recursion: "the callee is already among the methods around the call",
  "too-big": "the callee is over the inline limit",
  "too-big-for-baseline": "the callee is over baseline's inline limit",
  "throwing-block": "the call is in a block that ends in a throw",
  "never-returns": "the callee never returns, or has a loop with no exit",
  "irreducible-loop": "the callee has an irreducible loop, or throws into a caller that has one",
  "instruction-budget": "the graph has no room left for the callee",
  "register-budget": "the methods around the call have too many registers",
  "encoding-depth": "a call in the callee needs a cache, and no key reaches that deep",
} as const;

export const DENIAL_REASONS = {
  unresolved: "the callee cannot be linked",
  intrinsic: "the callee is an intrinsic",
  "exact-receiver": "the receiver's class is known",
  "final-method": "the method is final",
  "final-class": "the method's class is final",
  policy: "the policy's own predicate said no",
  overridden: "an override gives it none",
  "not-encodable": "the path is too deep for a 32-bit key",
} as const;

export const DEOPTIMIZATION_REASONS = {
  "inline-cache": "the receiver's class was not in the inline cache",
  "same-target": "the receiver has another target than the inlined one",
  cha: "a class with a second implementation was loaded",
} as const;

export const REFUSAL_REASONS = {
  "too-long": "the method is too long",
  "class-not-initialized": "its class was not yet initialized",
  "class-initializer": "a class initializer is never compiled",
  "never-compile": "the method asks not to be compiled",
} as const;

export const CACHE_STATES = {
  uninitialized: "no receiver has been seen",
  monomorphic: "one class has been seen",
  polymorphic: "a few classes have been seen, and all are known",
  megamorphic: "every slot is filled, so there may be more classes",
} as const;

export type InlinedReason = keyof typeof INLINED_REASONS;
export type KeptReason = keyof typeof KEPT_REASONS;
export type DenialReason = keyof typeof DENIAL_REASONS;
export type DeoptimizationReason = keyof typeof DEOPTIMIZATION_REASONS;
export type RefusalReason = keyof typeof REFUSAL_REASONS;
export type CacheState = keyof typeof CACHE_STATES;
