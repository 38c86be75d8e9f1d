#pragma once

#include "visual/View.h"
#include "visual/pipeline/PipelineState.h"

#include <optional>

namespace rddlab::visual {

/// One task's chain of iterators: calls travel upstream above it, and answers travel downstream below it.
class PipelineView : public View {
public:
    using View::View;

    Picture draw(const Frame& frame) override;

private:
    /// Kept so that playing forwards costs one event a step.
    std::optional<PipelineState> m_state;
};

} // namespace rddlab::visual
