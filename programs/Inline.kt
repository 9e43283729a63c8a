// What Kotlin's inline modifier buys
//
// The two helpers differ in one word. kotlinc copies the inline one, and the lambda with it, into its
// caller, so no call is left. The other takes a Function1, and boxes each Int on the way in and out.
//
//     tierlab run programs/Inline.kt
//
// Look for: the cache at Function1.invoke in sumOfCalls, and no such cache in inlined.
// Then try: --max-tier baseline, to see what the calls cost before the optimizer inlines them.

data class Order(val item: String, val count: Int)

inline fun sumInline(values: IntArray, step: (Int) -> Int): Int {
    var sum = 0
    for (value in values) sum += step(value)
    return sum
}

fun sumOfCalls(values: IntArray, step: (Int) -> Int): Int {
    var sum = 0
    for (value in values) sum += step(value)
    return sum
}

fun inlined(counts: IntArray) = sumInline(counts) { it * 3 }

fun called(counts: IntArray) = sumOfCalls(counts) { it * 3 }

fun main() {
    val orders = "tea milk rice tea salt rice tea".split(" ").mapIndexed { index, item -> Order(item, index + 1) }
    println(orders.groupBy { it.item }.mapValues { (_, same) -> same.map { it.count }.sum() })
    println(orders.sortedByDescending { it.count }.take(2).joinToString())

    val counts = orders.map { it.count }.toIntArray()
    var total = 0L
    repeat(60_000) { total += inlined(counts) + called(counts) }
    println("total $total")
}
