#include "visual/join/JoinHeading.h"

#include "visual/lineage/LineageWords.h"
#include "visual/narration/Names.h"
#include "visual/picture/Drawing.h"

namespace rddlab::visual {
namespace {

struct HeadingPart {
    QString text;
    Face face;
    Ink ink;
};

/// Side by side from `line` on, with a new line for a part that does not fit. Returns the bottom of the last line.
qreal addInLines(Picture& picture, QRectF line, qreal gap, const std::vector<HeadingPart>& parts) {
    qreal x = line.left();
    for (const auto& [text, face, ink] : parts) {
        if (x > line.left() && x + textWidth(text, face) > line.right()) {
            x = line.left();
            line.translate(0, line.height());
        }
        x = picture.add(label({x, line.top(), line.right() - x, line.height()}, text, face, ink)).rect.right() + gap;
    }
    return line.bottom();
}

} // namespace

qreal addJoinHeading(Picture& picture, QPointF topLeft, qreal width, const trace::Trace& trace, const JoinCall& join) {
    QStringList inputs;
    std::vector<HeadingPart> reasons;
    for (const trace::Dependency& dependency : trace.rdds[join.cogroup].dependencies) {
        const trace::RddId input = inputOf(trace, join.cogroup, dependency);
        const QString type = LineageWords::ofType(trace, input);
        inputs.append(type.isEmpty() ? rddName(trace, input) : type);
        reasons.push_back({LineageWords::ofDependency(trace, join.cogroup, dependency), Face::Body,
                           dependency.isShuffle() ? Ink::Shuffle : Ink::Good});
    }
    std::vector<HeadingPart> call{{inputs.first(), Face::Code, Ink::Muted},
                                  {oneLine(trace.scopes[join.scope].call), Face::CodeStrong, Ink::Accent},
                                  {inputs.sliced(1).join(QLatin1String(", ")), Face::Code, Ink::Muted}};
    if (const QString result = LineageWords::ofType(trace, join.result); !result.isEmpty())
        call.push_back({QStringLiteral("→ ") + result, Face::CodeStrong, Ink::Text});
    const qreal below = addInLines(picture, {topLeft, QSizeF(width, 20)}, 9, call) + 3;
    return addInLines(picture, {topLeft.x(), below, width, 19}, 18, reasons) + 7;
}

} // namespace rddlab::visual
