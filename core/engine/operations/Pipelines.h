#pragma once

#include "core/engine/operations/Step.h"

// The narrow operators as pull iterators, each asking its parent exactly when Scala's own would.

namespace rddlab::engine {

/// What an operator's function is given: the record, or only the value of a pair, whose key is then put back.
enum class Operand : std::uint8_t { Record, PairValue };

/// Calls the function in `next`.
Ref<Iterator> mapStep(Ref<Iterator> input, Step step, Operand operand);
/// `hasNext` pulls until a record passes, and holds it.
Ref<Iterator> filterStep(Ref<Iterator> input, Step step, trace::DropReason reason);
/// Holds an inner iterator over the latest result, and pulls only when that is used up.
Ref<Iterator> flatMapStep(Ref<Iterator> input, Step step, Operand operand);

/// Calls a script's function of iterators, which is given `arguments` and then `inputs`. If it fails, now or while its
/// result is read, the record that it pulled last is blamed.
Value applyToPartition(const Computation& computation, const Ref<Function>& function, std::vector<Value> arguments,
                       const std::vector<Ref<Iterator>>& inputs);

} // namespace rddlab::engine
