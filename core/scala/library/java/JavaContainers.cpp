#include "core/scala/library/Library.h"
#include "core/scala/library/StandardLibrary.h"

// Small classes of java.util that hold values but are no Collection.

namespace rddlab::scala {

namespace {

constexpr const char* optionalDeclaration = R"scala(final class Optional[T](private val content: Option[T]) {
  def isPresent(): Boolean = content.isDefined
  def isEmpty(): Boolean = content.isEmpty
  def get(): T = content.getOrElse(throw new NoSuchElementException("No value present"))
  def orElse(other: T): T = content.getOrElse(other)
  def orElseGet(other: () => T): T = content.getOrElse(other())
  def orElseThrow(): T = get()
  def ifPresent[U](f: T => U): Unit = content.foreach(f)
  def filter(p: T => Boolean): Optional[T] = new Optional[T](content.filter(p))
  def map[U](f: T => U): Optional[U] = new Optional[U](content.flatMap(x => Option(f(x))))
  def flatMap[U](f: T => Optional[U]): Optional[U] = new Optional[U](content.flatMap(x => f(x).content))
  override def equals(that: Any): Boolean = that match { case other: Optional[_] => other.content == content; case _ => false }
  override def hashCode: Int = if (isEmpty()) 0 else get().hashCode
  override def toString: String = if (isEmpty()) "Optional.empty" else "Optional[" + get() + "]"
})scala";

constexpr const char* joinerDeclaration =
    R"scala(final class StringJoiner(delimiter: CharSequence, prefix: CharSequence = "", suffix: CharSequence = "") {
  private var parts = Vector.empty[String]
  private var whenEmpty: String = prefix.toString + suffix
  def add(part: CharSequence): StringJoiner = { parts = parts :+ ("" + part); this }
  def setEmptyValue(text: CharSequence): StringJoiner = { whenEmpty = text.toString; this }
  def length(): Int = toString.length
  override def toString: String = if (parts.isEmpty) whenEmpty else parts.mkString(prefix.toString, delimiter.toString, suffix.toString)
})scala";

constexpr const char* bitSetDeclaration = R"scala(final class BitSet(initialBits: Int = 64) extends Serializable {
  private var bits = scala.collection.immutable.TreeSet.empty[Int]
  private def checked(index: Int): Int = if (index < 0) throw new IndexOutOfBoundsException("bitIndex < 0: " + index) else index
  def get(index: Int): Boolean = bits.contains(checked(index))
  def set(index: Int): Unit = bits = bits + checked(index)
  def set(index: Int, value: Boolean): Unit = if (value) set(index) else clear(index)
  def set(from: Int, until: Int): Unit = Range(from, until).foreach(index => set(index))
  def clear(index: Int): Unit = bits = bits - checked(index)
  def clear(): Unit = bits = bits.empty
  def flip(index: Int): Unit = set(index, !get(index))
  def and(that: BitSet): Unit = bits = bits & that.bits
  def andNot(that: BitSet): Unit = bits = bits -- that.bits
  def or(that: BitSet): Unit = bits = bits | that.bits
  def xor(that: BitSet): Unit = that.bits.foreach(index => flip(index))
  def intersects(that: BitSet): Boolean = (bits & that.bits).nonEmpty
  def cardinality(): Int = bits.size
  def isEmpty(): Boolean = bits.isEmpty
  def length(): Int = if (bits.isEmpty) 0 else bits.last + 1
  def nextSetBit(from: Int): Int = bits.find(_ >= from).getOrElse(-1)
  def nextClearBit(from: Int): Int = Iterator.from(from).find(index => !get(index)).get
  def clone(): AnyRef = { val twin = new BitSet(); twin.bits = bits; twin }
  override def equals(that: Any): Boolean = that match { case other: BitSet => other.bits == bits; case _ => false }
  override def hashCode: Int = bits.toList.groupBy(_ / 64).foldLeft(1234L)((hash, word) => hash ^ word._2.map(1L << _).sum * (word._1 + 1)).hashCode
  override def toString: String = bits.mkString("{", ", ", "}")
})scala";

} // namespace

void defineJavaContainers(Library& library) {
    library.type("java.util", optionalDeclaration, "Java's Option: isPresent, get, orElse, map and filter.");
    library.type("java.util", "object Optional", "Makes one.")
        .def("empty[T](): Optional[T] = new Optional[T](None)", "One with no value.")
        .def("of[T](value: T): Optional[T] = Optional.ofNullable(Objects.requireNonNull(value))", "Throws for null.")
        .def("ofNullable[T](value: T): Optional[T] = new Optional[T](Option(value))",
             "One with the value, or none for null.");
    library.type("java.util", joinerDeclaration, "Joins the texts given to add, with a delimiter between them.");
    library.type("java.util", bitSetDeclaration, "Java's row of bits: set, get, clear, and, or and cardinality.");
}

} // namespace rddlab::scala
