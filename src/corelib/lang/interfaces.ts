// The interfaces that the core's classes implement, and those that the language itself needs.
import { andThen } from "../../runtime/threads/steps.ts";
import { ABSTRACT, ANY_MEMBER, type CoreClass, type CoreClasses, type Methods, methods } from "../declarations.ts";
import { compareTexts, sequenceText } from "../text/sequences.ts";

/** One with default methods gets the rest of them from the JDK. */
function declare(supertypes: string[], abstracts: string[] = [], others: Methods = {}): () => CoreClass {
  return () => ({
    modifiers: "abstract interface",
    implements: supertypes,
    borrows: Object.keys(others).length > 0 ? ANY_MEMBER : undefined,
    methods: { ...Object.fromEntries(abstracts.map((signature) => [signature, ABSTRACT])), ...others },
  });
}

/** Hands what is left of the iterator in v0 to the consumer in p1. */
const CONSUME_REST = `
  :next
  invoke-interface {v0}, Ljava/util/Iterator;->hasNext()Z
  move-result v1
  if-eqz v1, :done
  invoke-interface {v0}, Ljava/util/Iterator;->next()Ljava/lang/Object;
  move-result-object v1
  invoke-interface {p1, v1}, Ljava/util/function/Consumer;->accept(Ljava/lang/Object;)V
  goto :next
  :done
  return-void`;

const REQUIRE_CONSUMER =
  "invoke-static {p1}, Ljava/util/Objects;->requireNonNull(Ljava/lang/Object;)Ljava/lang/Object;";

export const INTERFACES: CoreClasses = {
  Appendable: declare([], ["Self append(char)", "Self append(CharSequence)", "Self append(CharSequence, int, int)"]),
  AutoCloseable: declare([], ["void close()"]),
  CharSequence: declare(
    [],
    ["int length()", "char charAt(int)", "Self subSequence(int, int)", "String toString()"],
    methods({
      "boolean isEmpty()": `
        .locals 1
        invoke-interface {p0}, LSelf;->length()I
        move-result v0
        if-nez v0, :has-some
        const/4 v0, 1
        return v0
        :has-some
        const/4 v0, 0
        return v0`,
      "static int compare(Self, Self)": {
        inSteps: (vm, left, right) =>
          andThen(sequenceText(vm, left), (first) =>
            andThen(sequenceText(vm, right), (second) => compareTexts(vm, first, second)),
          ),
      },
    }),
  ),
  Cloneable: declare([]),
  Comparable: declare([], ["int compareTo(Object)"]),
  Iterable: declare([], ["java.util.Iterator iterator()"], {
    "void forEach(java.util.function.Consumer)": `
      .locals 2
      ${REQUIRE_CONSUMER}
      invoke-interface {p0}, LSelf;->iterator()Ljava/util/Iterator;
      move-result-object v0
      ${CONSUME_REST}`,
  }),
  Runnable: declare([], ["void run()"]),
  "java.io.Closeable": declare(["AutoCloseable"], ["void close()"]),
  "java.io.Flushable": declare([], ["void flush()"]),
  "java.io.Serializable": declare([]),
  "java.util.Iterator": declare(
    [],
    ["boolean hasNext()", "Object next()"],
    methods({
      "void remove()": (vm) => {
        throw vm.exceptions.create("UnsupportedOperationException", "remove");
      },
      "void forEachRemaining(java.util.function.Consumer)": `
        .locals 2
        ${REQUIRE_CONSUMER}
        move-object v0, p0
        ${CONSUME_REST}`,
    }),
  ),
  "java.lang.reflect.GenericDeclaration": declare(
    ["java.lang.reflect.AnnotatedElement"],
    ["java.lang.reflect.TypeVariable[] getTypeParameters()"],
  ),
  "java.lang.reflect.Type": declare([], [], {
    "String getTypeName()": `
      .locals 1
      invoke-virtual {p0}, Ljava/lang/Object;->toString()Ljava/lang/String;
      move-result-object v0
      return-object v0`,
  }),

  // Only their place in the hierarchy is built in: javac casts to them where it infers a common supertype.
  "java.lang.constant.Constable": declare([]),
  "java.lang.constant.ConstantDesc": declare([]),
  "java.lang.invoke.TypeDescriptor": declare([]),
  "java.lang.invoke.TypeDescriptor$OfField": declare(["java.lang.invoke.TypeDescriptor"]),
};
