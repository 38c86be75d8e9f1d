#include "core/verify/ShellScript.h"

#include "core/scala/syntax/Brackets.h"
#include "core/scala/syntax/Parser.h"

#include <QRegularExpression>

#include <algorithm>

namespace rddlab::verify {

namespace {

using scala::syntax::Definition;
using scala::syntax::Expr;
using scala::syntax::Token;

/// What snippets leave out. Wildcards yield to the script's own names.
constexpr const char* usualImports =
    "import org.apache.spark._, org.apache.spark.rdd._, org.apache.spark.storage._, "
    "org.apache.spark.util._, org.apache.spark.broadcast._, scala.language.postfixOps; ";

bool isTemplate(const Expr* statement) {
    const Definition* definition = statement->definition;
    return statement->kind == Expr::Kind::Definition &&
           (definition->kind == Definition::Kind::Class || definition->kind == Definition::Kind::Trait ||
            definition->kind == Definition::Kind::Object);
}

QStringList programObjects(const std::vector<Expr*>& statements) {
    QStringList objects;
    QString package;
    for (const Expr* statement : statements) {
        if (statement->kind != Expr::Kind::Definition)
            return {};
        const Definition& definition = *statement->definition;
        if (definition.kind == Definition::Kind::Object) {
            objects << package + QString::fromStdString(definition.name);
        } else if (definition.kind == Definition::Kind::Package) {
            for (const std::string& part : definition.path)
                package += QString::fromStdString(part) + '.';
        } else if (definition.kind != Definition::Kind::Import && !isTemplate(statement)) {
            return {};
        }
    }
    return objects;
}

/// Writes a script out again token by token, so that single tokens can be changed.
class Respelling {
public:
    explicit Respelling(const std::string& source) : m_tokens(scala::syntax::tokenize(source).tokens) {
        QString text = QString::fromStdString(source).replace("\r\n", "\n").replace('\r', '\n');
        if (text.startsWith(QChar::ByteOrderMark))
            text.remove(0, 1);
        std::vector<qsizetype> lineStarts{0, 0};
        for (qsizetype end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1))
            lineStarts.push_back(end + 1);
        const auto offsetOf = [&](SourcePosition at) { return lineStarts.at(at.line) + at.column - 1; };
        std::erase_if(m_tokens, [](const Token& token) { return token.kind == Token::Kind::Comment; });
        for (const Token& token : m_tokens) {
            const bool isSpelledOut = !token.text.empty() && token.kind != Token::Kind::Backquoted;
            const qsizetype begin = offsetOf(token.range.begin);
            m_texts << (isSpelledOut ? QString::fromStdString(token.text)
                                     : text.mid(begin, offsetOf(token.range.end) - begin));
        }
    }

    const std::vector<Token>& tokens() const { return m_tokens; }

    void adapt(const Master& master) {
        static const QRegularExpression fixedLocal(R"(^"local(\[\d+\])?"$)");
        static const QRegularExpression anyMaster(R"re(^"(local(\[.*\])?|yarn.*|(spark|mesos|k8s)://.*)"$)re");
        static const QRegularExpression introduction(R"((master\w*"?(: String)?|SparkContext) [(,=]$)",
                                                     QRegularExpression::CaseInsensitiveOption);
        for (qsizetype i = 0; i < m_texts.size(); ++i) {
            if (isAt(i, {"Thread", ".", "sleep"}) && m_texts.value(i - 1) != ".")
                m_texts[i] = "_root_.rddlab.verify.Harness";
            else if (m_tokens[i].kind == Token::Kind::String && m_texts[i].contains(anyMaster) &&
                     before(i).contains(introduction) && !(master.isLocal && m_texts[i].contains(fixedLocal)))
                m_texts[i] = '"' + master.url + '"';
        }
    }

    void modernise(const std::vector<Diagnostic>& notes, bool isProgram) {
        for (qsizetype i = 0; i < m_texts.size(); ++i) {
            if (isAt(i, {"parallelize", "(", "Array", "("}) || isAt(i, {"makeRDD", "(", "Array", "("}))
                m_texts[i + 2] = "Seq";
        }
        for (const Diagnostic& note : notes) {
            if (note.replacement)
                replace(note.range, QString::fromStdString(*note.replacement));
        }
        qsizetype first = 0;
        while (isProgram && m_texts[first] == "package") {
            do
                first += 2;
            while (m_texts.value(first) == ".");
            first = std::min(first + (m_texts.value(first) == ";"), m_texts.size() - 1);
        }
        if (isProgram)
            m_texts[first].prepend(usualImports);
    }

    bool makesContextBeforeUsingOne() const {
        for (qsizetype i = 0; i < m_texts.size() && !isAt(i, {"sc", "."}); ++i) {
            if (isAt(i, {"new", "SparkContext"}))
                return true;
        }
        return false;
    }

    /// Blank lines are dropped, since those left by comments and a transcript's answers would end a statement.
    QString code(std::size_t begin, std::size_t end) const {
        QString result;
        for (std::size_t i = begin; i < end; ++i) {
            const SourcePosition at = m_tokens[i].range.begin;
            const SourcePosition previous = i > begin ? m_tokens[i - 1].range.end : at;
            const bool opensBlockAfterGap = at.line > previous.line + 1 && m_tokens[i].text == "{";
            result += opensBlockAfterGap ? "\n\n" : at.line > previous.line ? "\n" : at == previous ? "" : " ";
            result += m_texts[static_cast<qsizetype>(i)];
        }
        return result;
    }

private:
    bool isAt(qsizetype index, std::initializer_list<const char*> texts) const {
        return std::all_of(texts.begin(), texts.end(),
                           [&](const char* text) { return m_texts.value(index++) == QLatin1String(text); });
    }

    QString before(qsizetype index) const {
        const qsizetype count = std::min<qsizetype>(index, 4);
        return m_texts.mid(index - count, count).join(' ').replace(" : ", ": ");
    }

    void replace(SourceRange range, const QString& text) {
        const auto first = std::partition_point(m_tokens.begin(), m_tokens.end() - 1,
                                                [&](const Token& token) { return token.range.begin < range.begin; });
        for (auto token = first; token != m_tokens.end() && token->range.begin < range.end; ++token)
            m_texts[token - m_tokens.begin()].clear();
        m_texts[first - m_tokens.begin()].prepend(text);
    }

    std::vector<Token> m_tokens;
    QStringList m_texts;
};

/// The token at which each piece starts: a statement that begins a line, unless it may be the companion of the last.
std::vector<std::size_t> pieceStarts(const std::vector<Token>& tokens, const std::vector<Expr*>& statements) {
    std::vector<std::size_t> starts{0};
    std::size_t finished = 0;
    std::size_t finishedAtLastCut = 0;
    int depth = 0;
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        while (finished < statements.size() && !(tokens[i].range.begin < statements[finished]->range.end))
            ++finished;
        if (depth == 0 && finished > finishedAtLastCut && finished < statements.size() && tokens[i].text != ";") {
            finishedAtLastCut = finished;
            if (tokens[i].range.begin.line > tokens[i - 1].range.end.line && tokens[i - 1].text != "," &&
                !(isTemplate(statements[finished - 1]) && isTemplate(statements[finished])))
                starts.push_back(i);
        }
        depth += scala::syntax::isOpeningBracket(tokens[i]) - scala::syntax::isClosingBracket(tokens[i]);
    }
    return starts;
}

} // namespace

ShellScript shellScriptOf(const std::string& source, const std::vector<Diagnostic>& notes, const Master& master) {
    scala::syntax::SyntaxArena arena;
    const scala::syntax::ParsedScript parsed = scala::syntax::parseScript(source, arena);
    const std::vector<Expr*> statements = parsed.diagnostics.empty() ? parsed.statements : std::vector<Expr*>();

    ShellScript script;
    script.objects = programObjects(statements);
    const bool isProgram = !script.objects.empty();
    Respelling written(source);
    written.adapt(master);
    Respelling modern = written;
    modern.modernise(notes, isProgram);
    script.makesOwnContext = isProgram || written.makesContextBeforeUsingOne();

    const std::vector<Token>& tokens = written.tokens();
    std::vector<std::size_t> bounds = isProgram ? std::vector<std::size_t>{0} : pieceStarts(tokens, statements);
    bounds.push_back(tokens.size() - 1);
    for (std::size_t i = 0; i + 1 < bounds.size() && bounds[i] < bounds[i + 1]; ++i) {
        script.pieces.push_back({tokens[bounds[i]].range.begin.line, tokens[bounds[i + 1] - 1].range.end.line,
                                 written.code(bounds[i], bounds[i + 1]),
                                 (isProgram ? "" : usualImports) + modern.code(bounds[i], bounds[i + 1])});
    }
    return script;
}

} // namespace rddlab::verify
