#include "core/base/Phrase.h"
#include "core/engine/Context.h"
#include "core/engine/Failures.h"
#include "core/engine/Scheduler.h"
#include "core/engine/io/FileSystem.h"
#include "core/engine/io/LineReader.h"
#include "core/engine/operations/Transformations.h"
#include "core/value/Text.h"

#include <algorithm>
#include <numeric>

namespace rddlab::engine {
namespace {

/// Filled when the RDD's partitions are first needed.
struct InputPartitions {
    std::vector<std::vector<FileSplit>> splits;
    std::int64_t totalBytes = 0;
};

std::vector<DataFile> listFiles(const Rdd& rdd, const std::string& path, InputPartitions& input) {
    std::vector<DataFile> files;
    try {
        files = rdd.context().environment().files().listInput(path);
    } catch (Thrown& thrown) {
        const trace::Trace& trace = rdd.context().trace();
        thrown.range = trace.scopes[trace.rdds[rdd.id()].scope].range;
        throw;
    }
    input = {};
    for (const DataFile& file : files)
        input.totalBytes += file.size;
    return files;
}

void splitFiles(const std::vector<DataFile>& files, std::int32_t minPartitions, InputPartitions& input) {
    constexpr std::int64_t hadoopBlockBytes = std::int64_t{32} << 20U;
    constexpr double slack = 1.1;
    const std::int64_t size =
        std::clamp<std::int64_t>(input.totalBytes / std::max(minPartitions, 1), 1, hadoopBlockBytes);
    checkPartitionCount(input.totalBytes / size);
    for (const DataFile& file : files) {
        std::int64_t begin = 0;
        for (; !file.isGzip() && static_cast<double>(file.size - begin) / static_cast<double>(size) > slack;
             begin += size)
            input.splits.push_back({{file, begin, begin + size}});
        if (begin < file.size)
            input.splits.push_back({{file, begin, file.size}});
    }
}

void packFiles(const std::vector<DataFile>& files, std::int32_t minPartitions, InputPartitions& input) {
    const std::int64_t parts = std::max(minPartitions, 1);
    const std::int64_t enough = std::max<std::int64_t>((input.totalBytes + parts - 1) / parts, 1);
    std::int64_t held = enough;
    for (const DataFile& file : files) {
        if (held >= enough) {
            input.splits.emplace_back();
            held = 0;
        }
        input.splits.back().push_back({file, 0, file.size});
        held += file.size;
    }
}

Value decoded(std::string_view bytes, const DataFile& file, Environment& environment) {
    if (Value plain(bytes); plain.isAscii())
        return plain;
    constexpr std::string_view replacementCharacter = "\xEF\xBF\xBD";
    const std::string text = fromUtf8(bytes);
    if (text.find(replacementCharacter) != std::string::npos &&
        bytes.find(replacementCharacter) == std::string_view::npos) {
        environment.note(
            {.severity = Severity::Note,
             .message =
                 translate("Engine",
                           "%1 is not all UTF-8, so some characters are read as \xEF\xBF\xBD, as Spark reads them.")
                     .with(file.path),
             .hint = translate("Engine", "Save the file as UTF-8.")});
    }
    return text;
}

Ref<Iterator> linesOf(const Computation& computation, const InputPartitions& input) {
    // For choosing how much to follow, before any line has been read.
    constexpr std::int64_t bytesPerLine = 40;
    if (computation.probe)
        computation.probe->expect(input.totalBytes / bytesPerLine, computation.rdd.partitionCount());
    const FileSplit& split = input.splits[computation.partition].front();
    return makeIterator([reader = LineReader(split), &split,
                         &environment = computation.rdd.context().environment()](Value& element) mutable {
        const std::optional<LineReader::Line> line = reader.next();
        if (line)
            element = makePair(line->offset, decoded(line->bytes, split.file, environment));
        return line.has_value();
    });
}

Ref<Iterator> contentsOf(const Computation& computation, const InputPartitions& input) {
    return makeIterator([rest = std::span(input.splits[computation.partition]),
                         &environment = computation.rdd.context().environment()](Value& element) mutable {
        if (rest.empty())
            return false;
        const DataFile& file = rest.front().file;
        element = makePair(fromUtf8("file:" + file.path), decoded(DataReader(file, true).readAll(), file, environment));
        rest = rest.subspan(1);
        return true;
    });
}

RddPtr fileRdd(Context& context, Recipe recipe, std::string_view path, std::int32_t minPartitions,
               decltype(&splitFiles) partition, decltype(&linesOf) read) {
    const auto input = std::make_shared<InputPartitions>();
    recipe.countPartitions = [=, path = toUtf8(path)](const Rdd& self) {
        partition(listFiles(self, path, *input), minPartitions, *input);
        return std::ssize(input->splits);
    };
    recipe.compute = [=](const Computation& computation) { return read(computation, *input); };
    context.newBroadcastNumber();
    return Rdd::create(context, std::move(recipe));
}

} // namespace

RddPtr textFile(Context& context, std::string_view path, std::int32_t minPartitions) {
    const RddPtr offsetsAndLines = fileRdd(context, {.className = "HadoopRDD", .operation = "hadoopFile"}, path,
                                           minPartitions, splitFiles, linesOf);
    offsetsAndLines->setName(path);
    RddPtr lines = map(offsetsAndLines, {makeFunction(1, [](const Value* pair) { return asPair(*pair).field(1); }),
                                         "(offset, line) => line"});
    lines->setName(path);
    return lines;
}

RddPtr wholeTextFiles(Context& context, std::string_view path, std::int32_t minPartitions) {
    const RddPtr files = fileRdd(context, {.className = "WholeTextFileRDD", .operation = "wholeTextFiles"}, path,
                                 minPartitions, packFiles, contentsOf);
    RddPtr strings = map(files, {makeFunction(1, [](const Value* pair) { return *pair; }),
                                 "(path, text) => (path.toString, text.toString)"});
    strings->setName(path);
    return strings;
}

void saveAsTextFile(const RddPtr& rdd, std::string_view folder) {
    const auto asLine = [](const Value* element) -> Value {
        if (element->isNull())
            require(false, "text files do not allow null rows");
        return element->isString() ? *element : Value(toString(*element));
    };
    const RddPtr lines = map(rdd, {makeFunction(1, asLine), "_.toString"});
    FileSystem& files = rdd->context().environment().files();
    files.requireNewFolder(toUtf8(folder));
    std::vector<std::string> parts(lines->partitionCount());
    runJob(lines, {.task = [&](const Computation& computation, Iterator& input) {
               std::string text;
               for (Value line; input.pull(line);)
                   text.append(line.text()).push_back('\n');
               parts[computation.partition] = isAscii(text) ? std::move(text) : toUtf8(text);
               return std::vector<Value>();
           }});
    files.save(toUtf8(folder), std::move(parts));
}

} // namespace rddlab::engine
