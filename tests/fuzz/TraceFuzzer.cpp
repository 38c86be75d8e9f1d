#include "core/trace/Replay.h"
#include "core/trace/TraceFile.h"
#include "tests/fuzz/Fuzzer.h"

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace rddlab::trace;
    try {
        // Indexing follows every id, so it shows whether the reader checked them all.
        const Replay replay(deserialize({data, size}));
    } catch (const TraceFileError&) {
        // Refusing is the right answer to most inputs.
    }
    return 0;
}
