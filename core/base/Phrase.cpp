#include "core/base/Phrase.h"

#include <QCoreApplication>

namespace rddlab {

std::string Phrase::filled(std::initializer_list<std::string> parts) const {
    std::string result;
    for (std::size_t i = 0; i < m_text.size(); ++i) {
        const auto index = static_cast<std::size_t>(m_text[i + 1] - '1');
        if (m_text[i] == '%' && index < parts.size()) {
            result += parts.begin()[index];
            ++i;
        } else {
            result += m_text[i];
        }
    }
    return result;
}

Phrase translate(const char* context, const char* text) {
    return Phrase(QCoreApplication::translate(context, text).toStdString());
}

} // namespace rddlab
