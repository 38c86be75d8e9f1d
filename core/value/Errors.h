#pragma once

#include "core/base/Diagnostic.h"
#include "core/value/Instance.h"

namespace rddlab {

/// The innermost call in the script that this thread is inside, or null; the evaluator keeps it.
inline constinit thread_local const SourceRange* currentCall = nullptr;
inline SourceRange currentCallRange() {
    return currentCall ? *currentCall : SourceRange{};
}

/// A Scala exception in flight.
struct Thrown {
    /// An Instance of a throwable class.
    Value exception;
    SourceRange range = currentCallRange();
    /// If the script does not catch it: what to say in place of its `toString`, and what to try. Translated, UTF-8.
    std::string explanation{};
    std::string hint{};
};

/// Ends the run and cannot be caught by the script: a limit, or something that rddlab does not support.
struct Refusal {
    Diagnostic diagnostic;
};

/// `System.exit`.
struct ExitRequested {
    int status = 0;
};

/// The one ClassInfo of a built-in exception class, such as "java.lang.ArithmeticException". Its fields are the message
/// and the cause, either of which may be null; the built-in table says what it extends.
const ClassInfo& throwableClass(std::string_view qualifiedName);
Value makeThrowable(std::string_view qualifiedName, Value message, Value cause = nullptr);
/// The end of the chain of causes.
Value rootCauseOf(const Value& throwable);

[[noreturn]] void throwJava(std::string_view qualifiedName, Value message, std::string hint = {});
[[noreturn]] void throwUnsupported(std::string message, std::string hint = {});
[[noreturn]] void throwStackOverflow();

/// Call in anything that recurses as deep as a script or its data may be.
inline void checkStack() {
    if (isStackSpent())
        throwStackOverflow();
}

} // namespace rddlab
