#include "visual/View.h"

#include "visual/cluster/ClusterView.h"
#include "visual/flow/FlowView.h"
#include "visual/join/JoinView.h"
#include "visual/lineage/LineageView.h"
#include "visual/partitions/PartitionsView.h"
#include "visual/pipeline/PipelineView.h"

namespace rddlab::visual {
namespace {

struct ViewMaker {
    const char* name;
    std::unique_ptr<View> (*make)(const trace::ReplayPtr&);
};

template <typename Kind>
std::unique_ptr<View> makeViewOf(const trace::ReplayPtr& replay) {
    return std::make_unique<Kind>(replay);
}

const std::vector<ViewMaker> viewMakers{
    {"flow", makeViewOf<FlowView>},         {"lineage", makeViewOf<LineageView>},
    {"pipeline", makeViewOf<PipelineView>}, {"partitions", makeViewOf<PartitionsView>},
    {"join", makeViewOf<JoinView>},         {"cluster", makeViewOf<ClusterView>},
};

} // namespace

const Highlight& View::highlightOf(const Frame& frame) {
    if (m_highlight.selection() != frame.selection)
        m_highlight = Highlight(*m_replay, frame.selection);
    return m_highlight;
}

QStringList viewNames() {
    QStringList names;
    for (const ViewMaker& maker : viewMakers)
        names.append(QLatin1String(maker.name));
    return names;
}

std::unique_ptr<View> makeView(const QString& name, const trace::ReplayPtr& replay) {
    for (const ViewMaker& maker : viewMakers) {
        if (name == QLatin1String(maker.name))
            return maker.make(replay);
    }
    return nullptr;
}

} // namespace rddlab::visual
