#include "core/scala/library/CoreTypes.h"
#include "core/scala/library/Library.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/scala/library/collections/Collections.h"
#include "core/scala/spark/SparkLibrary.h"

namespace rddlab::scala {

const Library& Library::standard() {
    static const Library library = [] {
        Library filled;
        defineCoreTypes(filled);
        defineStandardLibrary(filled);
        defineCollections(filled);
        defineSpark(filled);
        return filled;
    }();
    return library;
}

} // namespace rddlab::scala
