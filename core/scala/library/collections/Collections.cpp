#include "core/scala/library/collections/Collections.h"

#include "core/scala/library/collections/Parts.h"

namespace rddlab::scala {

void defineCollections(Library& library) {
    collections::defineHierarchy(library);
    collections::defineTransformations(library);
    collections::defineReductions(library);
    collections::defineConversions(library);
    collections::defineSlicing(library);
    collections::defineGrouping(library);
    collections::defineSearching(library);
    collections::defineReordering(library);
    collections::defineJoining(library);
    collections::defineIterators(library);
    collections::defineFactories(library);
    collections::defineArrays(library);
    collections::defineRanges(library);
    collections::defineMapsAndSets(library);
    collections::defineMutation(library);
    collections::defineQueues(library);
    collections::defineJavaCollections(library);
    collections::defineJavaMaps(library);
}

ElementClass elementClassOf(const Type& element, std::span<const Value> elements) {
    const std::string_view name = element.className();
    if (name.empty())
        return ElementClass::commonTo(elements);
    if (name != "scala.Array")
        return ElementClass::named(name);
    const Type& inner = element.argument(0);
    return inner.className().empty() && !elements.empty() ? ElementClass::commonTo(elements)
                                                          : elementClassOf(inner).arrayOf();
}

} // namespace rddlab::scala
