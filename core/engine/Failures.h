#pragma once

#include "core/value/Errors.h"

// The exceptions that Spark throws in several places, with what they mean for a learner.

namespace rddlab {
struct NotSerializable;
}

namespace rddlab::engine {

inline constexpr std::string_view sparkException = "org.apache.spark.SparkException";
inline constexpr std::string_view sparkUnsupportedOperation = "org.apache.spark.SparkUnsupportedOperationException";

/// Scala's `require`.
void require(bool holds, const std::string& message);
[[noreturn]] void throwEmptyCollection();
[[noreturn]] void throwTaskNotSerializable(const NotSerializable& cause);
/// Refuses a count beyond rddlab's limit.
void checkPartitionCount(std::int64_t count);

/// Spark's `sc.clean`: tries to serialize a function now, so that the mistake shows where it was written.
void checkSerializable(const Value& function);

} // namespace rddlab::engine
