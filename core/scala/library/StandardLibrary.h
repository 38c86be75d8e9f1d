#pragma once

// The part of the built-in table that is neither a collection nor Spark: Scala's and Java's standard libraries.

namespace rddlab::scala {

class Library;

void defineStandardLibrary(Library& library);

// Its sections, one for each file in text, numbers, control, time and java.
void defineStrings(Library& library);
void defineStringBuilders(Library& library);
void defineCharacters(Library& library);
void defineRegexes(Library& library);
void defineRichNumbers(Library& library);
void defineMath(Library& library);
void defineBigNumbers(Library& library);
void defineOrderings(Library& library);
void defineRandoms(Library& library);
void defineNumberFormats(Library& library);
void definePredef(Library& library);
/// Called by `definePredef`.
void defineClassObjects(Library& library);
void defineOptions(Library& library);
void defineEitherAndTry(Library& library);
void defineControlHelpers(Library& library);
void defineExceptions(Library& library);
void defineProductsAndFunctions(Library& library);
void defineEnumerations(Library& library);
void defineLiterals(Library& library);
void defineLegacyDates(Library& library);
void defineJavaTime(Library& library);
void defineMonths(Library& library);
void defineSystem(Library& library);
void defineJavaUtilities(Library& library);
void defineSources(Library& library);
void defineUrls(Library& library);
void defineDigests(Library& library);
void defineEncodings(Library& library);
void defineJavaContainers(Library& library);
void defineUnsupportedLibraries(Library& library);

} // namespace rddlab::scala
