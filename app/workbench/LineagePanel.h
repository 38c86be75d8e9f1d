#pragma once

#include "app/widgets/Panel.h"
#include "visual/picture/Picture.h"

namespace rddlab::app {

class Session;

/// The lineage DAG of a session's run.
class LineagePanel : public Panel {
    Q_OBJECT

public:
    explicit LineagePanel(Session& session, QWidget* parent = nullptr);

Q_SIGNALS:
    void clicked(rddlab::visual::Subject subject);
};

} // namespace rddlab::app
