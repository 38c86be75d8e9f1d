#pragma once

namespace rddlab::scala {

class Library;

/// The types that the checker knows by name. Members without a body are done by the evaluator itself.
void defineCoreTypes(Library& library);

} // namespace rddlab::scala
