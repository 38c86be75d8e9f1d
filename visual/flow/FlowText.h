#pragma once

#include <QCoreApplication>

namespace rddlab::visual {

/// The translation context of the Flow view.
class FlowText {
    Q_DECLARE_TR_FUNCTIONS(FlowText)
};

} // namespace rddlab::visual
