#include "core/engine/Environment.h"
#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/scala/library/text/Strings.h"
#include "core/value/Iterator.h"
#include "core/value/Text.h"

namespace rddlab::scala {

namespace {

class TextSource final : public Iterator {
public:
    explicit TextSource(std::string text) : m_text(std::move(text)) {}

    std::string_view className() const override { return "scala.io.BufferedSource"; }
    bool hasNext() override { return m_offset < m_text.size(); }
    Value next() override {
        if (!hasNext())
            throwExhausted();
        beforeMutation();
        return readUnit(m_text, m_offset);
    }
    std::string_view takeRest() { return std::string_view(m_text).substr(std::exchange(m_offset, m_text.size())); }

private:
    std::string m_text;
    std::size_t m_offset = 0;
};

Value sourceFromFile(Call& call) {
    const std::string path = toString(call[0]);
    const std::optional<std::string> bytes = call.environment().readFile(path);
    if (!bytes)
        throwJava("java.io.FileNotFoundException", path + " (No such file or directory)");
    return make<TextSource>(decodeBytes(*bytes, call[1]));
}

} // namespace

void defineSources(Library& library) {
    library
        .type("scala.io", "abstract class Source extends Iterator[Char] with Closeable",
              "The characters of a file or a text.")
        .def("getLines(): Iterator[String]", "The lines.",
             [](Call& call) -> Value { return iterate(linesOf(call.self().mutate<TextSource>().takeRest())); });
    library.type("scala.io", "final class BufferedSource extends Source", "The characters of a file.");
    library.type("scala.io", "object Source", "Reads a file on the driver, without Spark.")
        .def(R"(fromFile(name: String, encoding: String = "UTF-8"): BufferedSource)", "Opens a file.", sourceFromFile)
        .def(R"(fromFile(file: java.io.File, encoding: String = "UTF-8"): BufferedSource)", "Opens a file.",
             sourceFromFile)
        .def("fromString(text: String): Source", "Reads a text.",
             [](Call& call) -> Value { return make<TextSource>(std::string(call[0].text())); })
        .def(
            R"(stdin: Source = Source.fromString(Iterator.continually(StdIn.readLine()).takeWhile(_ != null).map(_ + "\n").mkString))",
            "Reads standard input.");
    library.type("scala.io", "object Codec", "Names of character sets.")
        .def(R"(UTF8: String = "UTF-8")", "UTF-8.")
        .def(R"(ISO8859: String = "ISO-8859-1")", "Latin-1.");

    library.type("java.io", "final class File extends Serializable", "The name of a file.")
        .constructor(
            "(path: String)", "Makes one.",
            [](Call& call) -> Value { return make<NamedConstant>("java.io.File", std::string(call[0].text())); })
        .def("getPath: String", "The path as written.", nameOfConstant)
        .def("getAbsolutePath: String", "The path as written.", nameOfConstant)
        .def("getName: String = getPath.substring(getPath.lastIndexOf('/') + 1)", "The last part of the path.")
        .def("exists(): Boolean", "Whether there is such a file.",
             [](Call& call) -> Value { return call.environment().fileExists(toString(call.self())); });
    library.type("java.io", "object File", "Constants for paths.").def(R"(separator: String = "/")", "A slash.");
}

} // namespace rddlab::scala
