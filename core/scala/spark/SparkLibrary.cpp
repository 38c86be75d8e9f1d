#include "core/scala/spark/SparkLibrary.h"

namespace rddlab::scala {

void defineSpark(Library& library) {
    defineContexts(library);
    defineRddBasics(library);
    defineTransformations(library);
    defineActions(library);
    definePairOperations(library);
    defineJoins(library);
    defineStatistics(library);
    defineSharedVariables(library);
    defineLogging(library);
    defineUnsupportedSpark(library);
}

} // namespace rddlab::scala
