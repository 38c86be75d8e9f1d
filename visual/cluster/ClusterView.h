#pragma once

#include "visual/View.h"
#include "visual/cluster/ClusterHistory.h"

namespace rddlab::visual {

/// The driver and the executors of the imagined cluster, with what each holds and what travels between them. An
/// executor's button has a Control subject whose id is the executor: pressing it should lose that executor.
class ClusterView : public View {
public:
    explicit ClusterView(trace::ReplayPtr replay) : View(std::move(replay)), m_history(trace()) {}

    Picture draw(const Frame& frame) override;

private:
    ClusterHistory m_history;
};

} // namespace rddlab::visual
