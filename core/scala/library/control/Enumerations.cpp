#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/value/collections/Tables.h"

namespace rddlab::scala {

namespace {

constexpr const char* enumerationDeclaration = R"(abstract class Enumeration(initial: Int = 0) extends Serializable {
  type Value = EnumerationValue
  type ValueSet = EnumerationValueSet
  var nextId: Int = initial
  private var declared: List[EnumerationValue] = Nil
  def Value(id: Int, name: String): EnumerationValue = {
    val value = new EnumerationValue(id, name)
    declared = declared :+ value
    nextId = id + 1
    value
  }
  def Value(name: String): EnumerationValue = Value(nextId, name)
  def values: EnumerationValueSet = new EnumerationValueSet(toString, declared)
  def maxId: Int = declared.foldLeft(initial)((most, value) => most max (value.id + 1))
  def apply(id: Int): EnumerationValue =
    declared.find(_.id == id).getOrElse(throw new NoSuchElementException("key not found: " + id))
  def withName(name: String): EnumerationValue =
    declared.find(_.toString == name).getOrElse(throw new NoSuchElementException("No value found for '" + name + "'"))
  override def toString: String = getClass.getSimpleName.stripSuffix("$").split('$').last
})";

class EnumerationValue final : public ComparableObject {
public:
    EnumerationValue(std::int32_t id, Value name) : m_id(id), m_name(std::move(name)) {}

    std::string_view className() const override { return "scala.EnumerationValue"; }
    void appendTo(std::string& out) const override { rddlab::appendTo(out, m_name); }
    std::int32_t hashCode() const override { return m_id; }
    int compareTo(const Value& other) const override { return compareValues(m_id, other.as<EnumerationValue>().m_id); }

private:
    std::int32_t m_id;
    Value m_name;
};

/// The order of ids, which also gives a ValueSet the name that it prints.
class EnumerationOrder final : public Ordering {
public:
    explicit EnumerationOrder(std::string name) : Ordering(Shape::Natural), m_name(std::move(name)) {}

    int compare(const Value& a, const Value& b) const override { return compareValues(a, b); }
    void appendTo(std::string& out) const override { out += m_name; }

private:
    std::string m_name;
};

Value constructValueSet(Call& call) {
    Ref<Table> values = makeTable(CollectionKind::ValueSet, make<EnumerationOrder>(toString(call[0])));
    for (const Value& value : drain(*iterate(call[1])))
        values->add(value);
    return values;
}

} // namespace

void defineEnumerations(Library& library) {
    library.type("scala", enumerationDeclaration,
                 "A set of named values: object Colour extends Enumeration { val Red, Green = Value }.");
    library
        .type("scala", "final class EnumerationValue extends Ordered[EnumerationValue] with Serializable",
              "One value of an Enumeration.")
        .constructor("(id: Int, name: String)", "What Value calls.",
                     [](Call& call) -> Value { return make<EnumerationValue>(call[0].asInt(), call[1]); })
        .def("id: Int = hashCode", "Its number, by default counted from 0.");
    library
        .type("scala", "final class EnumerationValueSet extends scala.collection.immutable.SortedSet[EnumerationValue]",
              "Values of an Enumeration, in the order of their ids.")
        .buildsInto("", {"EnumerationValueSet", "scala.collection.immutable.SortedSet[B]"})
        .constructor("(name: String, values: List[EnumerationValue])", "Makes one.", constructValueSet);
}

} // namespace rddlab::scala
