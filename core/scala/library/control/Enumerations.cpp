#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"

namespace rddlab::scala {

namespace {

constexpr const char* enumerationDeclaration = R"(abstract class Enumeration(initial: Int = 0) extends Serializable {
  type Value = EnumerationValue
  var nextId: Int = initial
  private var declared: List[EnumerationValue] = Nil
  def Value(id: Int, name: String): EnumerationValue = {
    val value = new EnumerationValue(id, name)
    declared = declared :+ value
    nextId = id + 1
    value
  }
  def Value(name: String): EnumerationValue = Value(nextId, name)
  def values: scala.collection.immutable.SortedSet[EnumerationValue] = scala.collection.immutable.SortedSet[EnumerationValue](declared: _*)
  def maxId: Int = declared.foldLeft(initial)((most, value) => most max (value.id + 1))
  def apply(id: Int): EnumerationValue =
    declared.find(_.id == id).getOrElse(throw new NoSuchElementException("key not found: " + id))
  def withName(name: String): EnumerationValue =
    declared.find(_.toString == name).getOrElse(throw new NoSuchElementException("No value found for '" + name + "'"))
  override def toString: String = getClass.getSimpleName.stripSuffix("$")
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
}

} // namespace rddlab::scala
