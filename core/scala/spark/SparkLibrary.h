#pragma once

namespace rddlab::scala {

class Library;

/// Spark's API in the built-in table.
void defineSpark(Library& library);

// Its parts, each in the file of its name.
void defineContexts(Library& library);
void defineRddBasics(Library& library);
void defineTransformations(Library& library);
void defineActions(Library& library);
void definePairOperations(Library& library);
void defineJoins(Library& library);
void defineStatistics(Library& library);
void defineSharedVariables(Library& library);
void defineLogging(Library& library);
void defineUnsupportedSpark(Library& library);

} // namespace rddlab::scala
