#pragma once

#include <QString>

namespace rddlab::test {

/// A script's statements as the parser understood them, with every call and function spelled out.
/// After a mistake it is "line:column message" instead, with "unsupported" before the message if that is the severity.
QString parsedText(const QByteArray& source);

} // namespace rddlab::test
