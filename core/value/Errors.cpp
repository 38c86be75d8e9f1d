#include "core/value/Errors.h"

#include "core/base/Phrase.h"

#include <map>
#include <mutex>

namespace rddlab {

const ClassInfo& throwableClass(std::string_view qualifiedName) {
    static std::mutex mutex;
    static std::map<std::string, ClassInfo, std::less<>> classes;
    const std::scoped_lock lock(mutex);
    auto found = classes.find(qualifiedName);
    if (found == classes.end()) {
        ClassInfo info(std::string(qualifiedName), ClassInfo::Shape::Plain, {"message", "cause"});
        info.isThrowable = true;
        found = classes.emplace(qualifiedName, std::move(info)).first;
    }
    return found->second;
}

Value makeThrowable(std::string_view qualifiedName, Value message, Value cause) {
    return Instance::of(throwableClass(qualifiedName), std::move(message), std::move(cause));
}

Value rootCauseOf(const Value& throwable) {
    // Bounded, since initCause can close a circle.
    constexpr int longestChain = 1000;
    const Value* root = &throwable;
    for (int depth = 0; depth < longestChain && root->as<Instance>().field(1).kind() == Kind::Instance; ++depth)
        root = &root->as<Instance>().field(1);
    return *root;
}

void throwJava(std::string_view qualifiedName, Value message, std::string hint) {
    throw Thrown{.exception = makeThrowable(qualifiedName, std::move(message)), .hint = std::move(hint)};
}

void throwUnsupported(std::string message, std::string hint) {
    throw Refusal{{.severity = Severity::Unsupported,
                   .range = currentCallRange(),
                   .message = std::move(message),
                   .hint = std::move(hint)}};
}

void throwStackOverflow() {
    throwJava("java.lang.StackOverflowError", nullptr,
              translate("Runtime", "Calls are nested past the stack limit of 32 MiB. Check that the recursion ends."));
}

} // namespace rddlab
