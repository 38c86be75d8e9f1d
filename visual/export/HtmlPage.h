#pragma once

#include "visual/export/Slide.h"

#include <QHash>
#include <QJsonArray>

namespace rddlab::visual {

/// One self-contained page that steps through slides. Each piece of SVG is stored once, and each frame as the runs of
/// pieces that it shares with the frame before it, so the page grows only with what changes.
class HtmlPage {
public:
    HtmlPage(QString title, bool dark) : m_title(std::move(title)), m_dark(dark) {}

    /// The frames of one step's movement, the last at rest.
    void addStep(const std::vector<Slide>& frames);
    QByteArray toUtf8() const;

private:
    QJsonArray encode(const Slide& frame);

    QString m_title;
    bool m_dark;
    QHash<QString, int> m_numbers;
    QJsonArray m_pieces;
    QJsonArray m_steps;
    QJsonArray m_narration;
    std::vector<int> m_previous;
};

} // namespace rddlab::visual
