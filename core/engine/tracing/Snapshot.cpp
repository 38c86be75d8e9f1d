#include "core/engine/tracing/Snapshot.h"

#include "core/value/Errors.h"
#include "core/value/Text.h"
#include "core/value/collections/Sequences.h"
#include "core/value/collections/Tables.h"

namespace rddlab::engine {
namespace {

/// In bytes; several lines of a tooltip.
constexpr std::size_t longestSnapshot = 400;

constinit thread_local bool isInSnapshot = false;

void appendSnapshot(std::string& out, const Value& value);

bool canSpellOut(const Collection& collection) {
    const CollectionKind kind = collection.collectionKind();
    const bool printsItself = kind >= CollectionKind::Range && kind <= CollectionKind::IndexedSeqView;
    return !printsItself && kind != CollectionKind::MapView && kind != CollectionKind::MapValues;
}

void appendItems(std::string& out, const Value& value, const Collection& collection) {
    const Table* const table = tryTable(value);
    const bool isMap = table != nullptr && table->isMap();
    const bool isJava = collection.traits().isJava;
    const std::string_view brackets = !isJava ? "()" : isMap ? "{}" : "[]";
    if (!isJava)
        out += isArray(value) ? "Array" : collection.traits().prefix;
    out += brackets[0];
    const Ref<Iterator> items = collection.iterator();
    const char* separator = "";
    for (Value item; out.size() <= longestSnapshot && items->pull(item);) {
        out += std::exchange(separator, ", ");
        appendSnapshot(out, isMap ? asPair(item).field(0) : item);
        if (isMap)
            appendSnapshot(out.append(isJava ? "=" : " -> "), asPair(item).field(1));
    }
    out += brackets[1];
}

bool printsItsFields(const ClassInfo& info) {
    return !info.toStringMethod && !info.isThrowable &&
           (info.shape == ClassInfo::Shape::Tuple || info.shape == ClassInfo::Shape::CaseClass);
}

void appendByToString(std::string& out, const Value& value) {
    struct Muting {
        bool before = std::exchange(isInSnapshot, true);
        ~Muting() { isInSnapshot = before; }
    } const muting;
    try {
        appendTo(out, value);
    } catch (const Thrown&) {
        out += classNameOf(value);
    }
}

void appendSnapshot(std::string& out, const Value& value) {
    if (out.size() > longestSnapshot)
        return;
    const Instance* const instance = value.tryAs<Instance>();
    const Collection* const collection = tryCollection(value);
    if (value.isString()) {
        out += value.text().substr(0, longestSnapshot + 1);
    } else if (instance && printsItsFields(instance->info())) {
        if (instance->info().shape == ClassInfo::Shape::CaseClass)
            out += instance->info().simpleName;
        out += '(';
        const char* separator = "";
        for (const Value& element : instance->productElements())
            appendSnapshot(out.append(std::exchange(separator, ",")), element);
        out += ')';
    } else if (collection && canSpellOut(*collection)) {
        appendItems(out, value, *collection);
    } else {
        appendByToString(out, value);
    }
}

} // namespace

std::string snapshotOf(const Value& value) {
    std::string text;
    appendSnapshot(text, value);
    if (text.size() <= longestSnapshot)
        return toUtf8(text);
    std::size_t end = longestSnapshot;
    while ((static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U)
        --end;
    return toUtf8(std::string_view(text).substr(0, end)) + "…";
}

trace::Record recordOf(const Value& value) {
    trace::Record record{.text = snapshotOf(value), .isPair = isPair(value), .isString = value.isString()};
    if (record.isPair) {
        const Instance& pair = asPair(value);
        record.key = snapshotOf(pair.field(0));
        record.value = snapshotOf(pair.field(1));
        record.isString = pair.field(0).isString();
    }
    return record;
}

bool isTakingSnapshot() {
    return isInSnapshot;
}

} // namespace rddlab::engine
