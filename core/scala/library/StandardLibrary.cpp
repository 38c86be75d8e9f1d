#include "core/scala/library/StandardLibrary.h"

namespace rddlab::scala {

void defineStandardLibrary(Library& library) {
    defineStrings(library);
    defineStringBuilders(library);
    defineCharacters(library);
    defineRegexes(library);
    defineRichNumbers(library);
    defineMath(library);
    defineBigNumbers(library);
    defineOrderings(library);
    defineRandoms(library);
    defineNumberFormats(library);
    definePredef(library);
    defineOptions(library);
    defineEitherAndTry(library);
    defineControlHelpers(library);
    defineExceptions(library);
    defineProductsAndFunctions(library);
    defineEnumerations(library);
    defineLiterals(library);
    defineLegacyDates(library);
    defineJavaTime(library);
    defineMonths(library);
    defineSystem(library);
    defineJavaUtilities(library);
    defineSources(library);
    defineUrls(library);
    defineDigests(library);
    defineEncodings(library);
    defineJavaContainers(library);
    defineUnsupportedLibraries(library);
}

} // namespace rddlab::scala
