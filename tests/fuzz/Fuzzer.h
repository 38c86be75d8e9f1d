#pragma once

#include <cstddef>

/// libFuzzer's entry point. An input fails by crashing, hanging or letting an exception out.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size);
