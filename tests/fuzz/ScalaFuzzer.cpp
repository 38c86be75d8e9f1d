#include "core/scala/Analysis.h"
#include "tests/fuzz/Fuzzer.h"

/// Hovering takes a script through the lexer, the parser and the checker, and runs none of it.
int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    rddlab::scala::hoverAt({data, size}, {1, 5});
    return 0;
}
