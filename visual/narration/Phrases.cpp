#include "visual/narration/Phrases.h"

#include "visual/narration/Names.h"
#include "visual/picture/Text.h"

namespace rddlab::visual {
namespace {

constexpr qsizetype longestQuotation = 48;

} // namespace

QString brief(const QString& text) {
    if (text.size() <= longestQuotation)
        return text;
    return text.left(longestQuotation - (text[longestQuotation - 2].isHighSurrogate() ? 2 : 1)) + u'…';
}

QString brief(std::string_view text) {
    return brief(oneLine(text));
}

QString briefRecord(const trace::Trace& trace, trace::RecordId record) {
    return record == trace::none ? Narration::tr("a record") : brief(recordText(trace.records[record]));
}

QString briefKey(const trace::Trace& trace, trace::RecordId record) {
    return brief(keyText(trace.records[record]));
}

QString rddPhrase(const trace::Trace& trace, trace::RddId rdd) {
    return trace.rdds[rdd].variable.empty() ? Narration::tr("the %1 RDD").arg(operatorName(trace, rdd))
                                            : rddName(trace, rdd);
}

QString recordsText(qint64 count) {
    return count == 0   ? Narration::tr("no records")
           : count == 1 ? Narration::tr("1 record")
                        : Narration::tr("%1 records").arg(countText(count));
}

} // namespace rddlab::visual
