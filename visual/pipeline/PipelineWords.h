#pragma once

#include "visual/pipeline/PipelineState.h"

#include <QCoreApplication>

#include <span>

namespace rddlab::visual {

/// The lines above and below the cards. `chain` is that of the state.
class PipelineWords {
    Q_DECLARE_TR_FUNCTIONS(PipelineArtist)

public:
    /// The chain as the code that made it.
    static QString code(const trace::Trace& trace, const PipelineState& state, std::span<const trace::RddId> chain);
    /// What is most worth knowing now. `event` is what has just happened in the task, if anything has.
    static QString footnote(const trace::Trace& trace, const PipelineState& state, std::span<const trace::RddId> chain,
                            const trace::Event* event);
};

} // namespace rddlab::visual
