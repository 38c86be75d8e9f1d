#include "core/lesson/Reader.h"
#include "tests/fuzz/Fuzzer.h"

/// The input is a lesson.yaml, then a NUL byte, then its en.md.
int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    const qsizetype separator = bytes.indexOf('\0');
    rddlab::lesson::parseLesson("lesson", bytes.left(separator), {{"en", bytes.mid(separator + 1)}});
    return 0;
}
