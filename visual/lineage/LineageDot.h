#pragma once

#include "core/trace/Moment.h"

#include <QString>

namespace rddlab::visual {

/// Every RDD created by that moment, unfolded, with the stages of the job in hand, in Graphviz's language.
QString lineageDot(const trace::Moment& moment);

} // namespace rddlab::visual
