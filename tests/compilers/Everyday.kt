// What kotlinc makes of everyday Kotlin: data and value classes, inline lambdas, delegates and coroutines.
import kotlin.coroutines.*
import kotlin.properties.Delegates

data class Reading(val sensor: String, val value: Double, val tags: List<String> = emptyList())

@JvmInline
value class Millis(val count: Long) {
    operator fun plus(other: Millis) = Millis(count + other.count)
}

sealed interface Command {
    data object Stop : Command
    data class Move(val steps: Int) : Command
    fun describe() = "command $this"
}

enum class Level { LOW, HIGH }

class Settings(map: Map<String, Any?>) {
    val name: String by map
    val costly by lazy { println("computed"); 42 }
    var level by Delegates.observable(Level.LOW) { property, old, new -> println("${property.name}: $old to $new") }
    lateinit var late: String

    companion object {
        const val VERSION = 3
    }
}

class Counted(private val inner: MutableList<Int>) : MutableList<Int> by inner, AutoCloseable {
    override fun close() = println("closed with $size")
}

fun interface Check {
    fun accepts(value: Int): Boolean
}

inline fun <reified T> List<Any?>.firstOf(otherwise: () -> T): T = firstOrNull { it is T } as T? ?: otherwise()

tailrec fun gcd(a: Long, b: Long): Long = if (b == 0L) a else gcd(b, a % b)

fun join(vararg parts: Any?, separator: String = "/") = parts.joinToString(separator)

fun perform(command: Command) = when (command) {
    Command.Stop -> 0
    is Command.Move -> 1 + try { 10 / command.steps } catch (e: ArithmeticException) { -1 } finally { print("moved ") }
}

var waiting: Continuation<Int>? = null

suspend fun sum(count: Int): Long {
    var total = 0L
    repeat(count) { total += suspendCoroutine<Int> { waiting = it } }
    return total
}

fun main() {
    val readings = (1..6).map { Reading("s${it % 2}", it * 1.5) }
    val (sensor, value) = readings.last().copy(value = 2.0)
    println("$sensor $value ${readings[0]} ${readings[0] == readings[0].copy()} ${readings[0].hashCode()}")
    println(readings.groupBy(Reading::sensor).mapValues { (_, group) -> group.sumOf { it.value } })
    println(readings.sortedWith(compareBy<Reading> { it.sensor }.thenByDescending { it.value }).map { it.value })
    println(listOf(Millis(2) + Millis(3), 4000000000u, (-1).toUByte(), ULong.MAX_VALUE / 3u, gcd(84, 36)))
    println(listOf(Command.Stop, Command.Move(5), Command.Move(0)).map { it.describe() + perform(it) })
    with(Settings(mapOf("name" to "pump"))) {
        level = Level.entries.last()
        println(join(name, costly, costly, Settings.VERSION, runCatching { late }.exceptionOrNull()?.message))
    }
    Counted(mutableListOf(3, 1, 2)).use { list -> println(list.filter(Check { it > 1 }::accepts).sorted()) }
    println(listOf(1, null, "text").firstOf<String> { "none" } + listOf(1).firstOf { 2.5 })
    println(sequence { var a = 1; while (true) yield(a.also { a *= 3 }) }.drop(2).take(5).windowed(2).toList())
    suspend { sum(3) }.startCoroutine(Continuation(EmptyCoroutineContext) { println("finished $it") })
    for (step in 9 downTo 3 step 3) waiting?.resume(step)
    println("a=1, b=22".split(", ").associate { it.substringBefore('=') to it.substringAfter('=').toInt() })
    println(Regex("(\\w+)@(\\d+)").replace("pump@12") { it.groupValues.drop(1).reversed().toString().uppercase() })
    println(buildString { append("%05.1f".format(2.55)); append(255.toString(16).padStart(4, '0')) } + """
        |raw
        |text""".trimMargin())
}
