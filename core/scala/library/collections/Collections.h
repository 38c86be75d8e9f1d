#pragma once

#include "core/value/collections/ElementClass.h"

#include <span>

namespace rddlab::scala {

class Library;
struct Type;

/// Iterator, Array, Scala's collections and those of java.util.
void defineCollections(Library& library);

/// For an Array whose elements have the static type `element`. Where that is not known, `elements` decide.
ElementClass elementClassOf(const Type& element, std::span<const Value> elements = {});

} // namespace rddlab::scala
