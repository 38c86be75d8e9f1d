#include "core/base/StopMessage.h"

#include "core/base/Phrase.h"

namespace rddlab {

Diagnostic stopMessage(platform::StopReason reason, std::int64_t memoryLimit) {
    if (reason == platform::StopReason::Interrupted)
        return {.message = translate("Limits", "The run was interrupted.")};
    if (reason == platform::StopReason::OutOfMemory)
        return {.message = translate("Runtime", "The script needs more memory than there is.")};
    if (reason == platform::StopReason::MemoryLimit)
        return {.message = translate("Limits", "The script passed the memory limit of %1 MB.").with(memoryLimit >> 20),
                .hint =
                    translate("Limits", "Look for a collection or string that grows without end, or use less data.")};
    return {.severity = Severity::Unsupported,
            .message = translate("Limits", "rddlab failed while running this script. The fault is in rddlab."),
            .hint = translate("Limits", "Please report it, with the script.")};
}

} // namespace rddlab
