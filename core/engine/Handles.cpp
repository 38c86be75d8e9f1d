#include "core/engine/Handles.h"

#include "core/value/Isolation.h"

namespace rddlab::engine {

Value ContextHandle::copied(Copier&) const {
    Copier::refuse(*this);
}

} // namespace rddlab::engine
