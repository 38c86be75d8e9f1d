#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/scala/library/text/RegexPattern.h"
#include "core/scala/library/text/StringBuilder.h"
#include "core/scala/library/text/Strings.h"
#include "core/value/Iterator.h"
#include "core/value/collections/Sequences.h"

namespace rddlab::scala {

namespace {

class ScalaRegex final : public Object {
public:
    ScalaRegex(Ref<RegexPattern> compiled, Value names, bool anchors)
        : pattern(std::move(compiled)), groupNames(std::move(names)), isAnchored(anchors) {}
    std::string_view className() const override { return "scala.util.matching.Regex"; }
    void appendTo(std::string& out) const override { pattern->appendTo(out); }

    Ref<RegexPattern> pattern;
    /// A List.
    Value groupNames;
    bool isAnchored;
};

/// Java's Matcher, or Scala's Match, which is one that never moves.
class RegexMatch final : public Object {
public:
    explicit RegexMatch(PatternSearch state) : search(std::move(state)) {}
    RegexMatch(PatternSearch state, Value names) : search(std::move(state)), groupNames(std::move(names)) {}
    std::string_view className() const override {
        return groupNames.isNull() ? "java.util.regex.Matcher" : "scala.util.matching.Regex.Match";
    }
    void appendTo(std::string& out) const override {
        groupNames.isNull() ? Object::appendTo(out) : rddlab::appendTo(out, search.group(0));
    }
    Value copied(Copier&) const override { Copier::refuse(*this); }

    PatternSearch search;
    Value groupNames = nullptr;
};

/// What `findAllIn` gives: the matched texts, and the groups of the latest.
class RegexMatchIterator final : public LookaheadIterator {
public:
    explicit RegexMatchIterator(Ref<RegexMatch> match) : latest(std::move(match)) {}
    std::string_view className() const override { return "scala.util.matching.Regex.MatchIterator"; }

    Ref<RegexMatch> latest;
    bool isStarted = false;

private:
    bool advance(Value& element) override {
        isStarted = true;
        if (!latest->search.find())
            return false;
        element = latest->search.group(0);
        return true;
    }
};

Value makeScalaRegex(const Value& source, std::span<const Value> groupNames) {
    return make<ScalaRegex>(RegexPattern::cached(source.text()), Sequence::copyOf(CollectionKind::List, groupNames),
                            true);
}

PatternSearch searchOfArgument(const Call& call) {
    const ScalaRegex* const regex = call.self().tryAs<ScalaRegex>();
    return {regex ? regex->pattern : Ref<RegexPattern>(&call.self().as<RegexPattern>()), call[0]};
}

Ref<RegexMatch> scalaMatchOf(const Call& call, PatternSearch search) {
    return make<RegexMatch>(std::move(search), call.self().as<ScalaRegex>().groupNames);
}

bool fitsRegex(const Call& call, PatternSearch& search) {
    return call.self().as<ScalaRegex>().isAnchored ? search.matchesWhole() : search.find();
}

Value subgroupsOf(const PatternSearch& search) {
    const std::int32_t count = search.pattern()->groupCount();
    Ref<Sequence> groups = Sequence::withRoom(CollectionKind::List, static_cast<std::size_t>(count));
    for (std::int32_t number = 1; number <= count; ++number)
        groups->append(search.group(number));
    return groups;
}

const RegexMatch& receivingMatch(const Call& call) {
    RegexMatchIterator* const iterator = call.self().tryAs<RegexMatchIterator>();
    if (iterator != nullptr && !iterator->isStarted)
        iterator->hasNext();
    return iterator ? *iterator->latest : call.self().as<RegexMatch>();
}

PatternSearch& movingSearch(const Call& call) {
    return call.self().mutate<RegexMatch>().search;
}

std::int32_t groupArgument(const Call& call) {
    if (call.size() == 0 || !call[0].isString())
        return call.size() == 0 ? 0 : call[0].asInt();
    const RegexMatch& match = receivingMatch(call);
    if (const Sequence* const names = match.groupNames.tryAs<Sequence>()) {
        for (std::size_t i = 0; i < names->size(); ++i) {
            if (javaEquals(names->elements()[i], call[0]))
                return static_cast<std::int32_t>(i + 1);
        }
    }
    return match.search.pattern()->groupNamed(call[0].text());
}

void defineMatchData(BuiltinType& type) {
    const Native group = [](Call& call) { return receivingMatch(call).search.group(groupArgument(call)); };
    const Native start = [](Call& call) -> Value { return receivingMatch(call).search.start(groupArgument(call)); };
    const Native end = [](Call& call) -> Value { return receivingMatch(call).search.end(groupArgument(call)); };
    type.def("group(): String", "The matched text.", group)
        .def("group(i: Int): String", "The text of a group, counted from 1; null if it took no part.", group)
        .def("group(name: String): String", "The text of a named group.", group)
        .def("start(): Int", "The index at which the match starts.", start)
        .def("start(i: Int): Int", "The index at which a group starts.", start)
        .def("end(): Int", "The index after the match.", end)
        .def("end(i: Int): Int", "The index after a group.", end)
        .def("groupCount: Int", "The number of groups in the pattern.",
             [](Call& call) -> Value { return receivingMatch(call).search.pattern()->groupCount(); });
}

void defineScalaMatches(Library& library) {
    BuiltinType& data = library.type("scala.util.matching.Regex", "trait MatchData", "A match and its groups.");
    defineMatchData(data);
    data.def("matched: String = group(0)", "The matched text.")
        .def("source: CharSequence", "The text that was searched.",
             [](Call& call) { return receivingMatch(call).search.input(); })
        .def("subgroups: List[String]", "The texts of all groups.",
             [](Call& call) { return subgroupsOf(receivingMatch(call).search); })
        .def("before: CharSequence = source.toString.substring(0, start())", "The text before the match.")
        .def("after: CharSequence = source.toString.substring(end())", "The text after the match.");
    library.type("scala.util.matching.Regex", "class Match extends MatchData", "One match of a Regex.");
    library
        .type("scala.util.matching.Regex", "class MatchIterator extends Iterator[String] with MatchData",
              "The matches of a Regex, as texts.")
        .def("matchData: Iterator[Match]", "The matches themselves.", [](Call& call) -> Value {
            return makeIterator([texts = Ref(&call.self().as<RegexMatchIterator>())](Value& element) {
                if (!texts->pull(element))
                    return false;
                element = make<RegexMatch>(texts->latest->search, texts->latest->groupNames);
                return true;
            });
        });
}

void defineScalaRegex(Library& library) {
    library.reopen("java.lang.String")
        .def("r: scala.util.matching.Regex", "This text as a regular expression.",
             [](Call& call) { return makeScalaRegex(call.self(), {}); })
        .def("r(name: String, names: String*): scala.util.matching.Regex",
             "A regular expression with names for its groups.",
             [](Call& call) { return makeScalaRegex(call.self(), call.arguments()); });
    library
        .type("scala.util.matching", "class Regex", "A regular expression, which also serves as a pattern in a case.")
        .constructor("(regex: String, groupNames: String*)", "Compiles it.",
                     [](Call& call) { return makeScalaRegex(call[0], call.arguments().subspan(1)); })
        .def("unapplySeq(s: CharSequence): Option[List[String]]", "The groups, if the whole text matches.",
             [](Call& call) {
                 if (call[0].isNull())
                     return none();
                 PatternSearch search = searchOfArgument(call);
                 return fitsRegex(call, search) ? makeSome(subgroupsOf(search)) : none();
             })
        .def("matches(source: CharSequence): Boolean", "Whether the whole text matches.",
             [](Call& call) -> Value {
                 PatternSearch search = searchOfArgument(call);
                 return fitsRegex(call, search);
             })
        .def("findAllIn(source: CharSequence): MatchIterator", "Every matched text.",
             [](Call& call) -> Value { return make<RegexMatchIterator>(scalaMatchOf(call, searchOfArgument(call))); })
        .def("findAllMatchIn(source: CharSequence): Iterator[Match] = findAllIn(source).matchData",
             "Every match, with its groups.")
        .def("findFirstIn(source: CharSequence): Option[String]", "The first matched text.",
             [](Call& call) {
                 PatternSearch search = searchOfArgument(call);
                 return search.find() ? makeSome(search.group(0)) : none();
             })
        .def("findFirstMatchIn(source: CharSequence): Option[Match]", "The first match, with its groups.",
             [](Call& call) {
                 PatternSearch search = searchOfArgument(call);
                 return search.find() ? makeSome(scalaMatchOf(call, std::move(search))) : none();
             })
        .def("findPrefixMatchOf(source: CharSequence): Option[Match]", "The match at the very start.",
             [](Call& call) {
                 PatternSearch search = searchOfArgument(call);
                 return search.matchesPrefix() ? makeSome(scalaMatchOf(call, std::move(search))) : none();
             })
        .def("findPrefixOf(source: CharSequence): Option[String] = findPrefixMatchOf(source).map(_.matched)",
             "The text matched at the very start.")
        .def("replaceAllIn(target: CharSequence, replacement: String): String",
             "Replaces every match; $1 is the first group.",
             [](Call& call) { return searchOfArgument(call).replaceAll(call[1].text()); })
        .def("replaceAllIn(target: CharSequence, replacer: Match => String): String",
             "Replaces every match by what the function gives.",
             [](Call& call) -> Value {
                 PatternSearch search = searchOfArgument(call);
                 std::string out;
                 while (search.find()) {
                     const Value replacement = call.function(1)(scalaMatchOf(call, search));
                     search.appendReplacement(out, replacement.text());
                 }
                 search.appendTail(out);
                 return out;
             })
        .def("replaceSomeIn(target: CharSequence, replacer: Match => Option[String]): String = "
             "replaceAllIn(target, (m: Match) => replacer(m).getOrElse(\"$0\"))",
             "Replaces the matches for which the function gives a text.")
        .def("replaceFirstIn(target: CharSequence, replacement: String): String", "Replaces the first match.",
             [](Call& call) { return searchOfArgument(call).replaceFirst(call[1].text()); })
        .def("split(toSplit: CharSequence): Array[String]", "The parts between the matches.",
             [](Call& call) { return searchOfArgument(call).split(0); })
        .def("unanchored: Regex", "As a pattern, matches any part of a text.",
             [](Call& call) -> Value {
                 const auto& regex = call.self().as<ScalaRegex>();
                 return make<ScalaRegex>(regex.pattern, regex.groupNames, false);
             })
        .def("anchored: Regex = regex.r", "As a pattern, matches only a whole text.")
        .def("regex: String = pattern.pattern", "The expression as written.")
        .def("pattern: java.util.regex.Pattern", "Java's form of it.",
             [](Call& call) -> Value { return call.self().as<ScalaRegex>().pattern; });
    library.alias("scala.util.matching.UnanchoredRegex", "scala.util.matching.Regex");
    library.type("scala.util.matching", "object Regex", "Helpers for regular expressions.")
        .def("quote(text: String): String = java.util.regex.Pattern.quote(text)",
             "An expression that matches exactly this text.")
        .def("quoteReplacement(text: String): String = java.util.regex.Matcher.quoteReplacement(text)",
             "A replacement that gives exactly this text.");
}

void defineJavaPattern(Library& library) {
    library.type("java.util.regex", "class Pattern", "Java's compiled regular expression.")
        .def("matcher(input: CharSequence): Matcher", "Prepares a search of the text.",
             [](Call& call) -> Value { return make<RegexMatch>(searchOfArgument(call)); })
        .def("split(input: CharSequence, limit: Int = 0): Array[String]", "The parts between the matches.",
             [](Call& call) { return searchOfArgument(call).split(call[1].asInt()); })
        .def("pattern: String", "The expression as written.",
             [](Call& call) -> Value { return call.self().as<RegexPattern>().source(); });
    library.type("java.util.regex", "object Pattern", "Compiles regular expressions.")
        .def("compile(regex: String, flags: Int = 0): Pattern", "Compiles one.",
             [](Call& call) -> Value {
                 return call[1].asInt() == 0 ? RegexPattern::cached(call[0].text())
                                             : make<RegexPattern>(call[0].text(), call[1].asInt());
             })
        .def("matches(regex: String, input: CharSequence): Boolean = input.toString.matches(regex)",
             "Whether the whole text matches.")
        .def("quote(s: String): String", "An expression that matches exactly this text.",
             [](Call& call) -> Value { return "\\Q" + withReplacement(call[0].text(), "\\E", R"(\E\\E\Q)") + "\\E"; })
        .def("CASE_INSENSITIVE: Int = 2", "A flag: ignore case.")
        .def("COMMENTS: Int = 4", "A flag: allow spaces and comments.")
        .def("MULTILINE: Int = 8", "A flag: ^ and $ match at each line.")
        .def("LITERAL: Int = 16", "A flag: no symbol is special.")
        .def("DOTALL: Int = 32", "A flag: the dot matches line ends too.")
        .def("UNICODE_CASE: Int = 64", "A flag: ignore case beyond ASCII.")
        .def("UNICODE_CHARACTER_CLASS: Int = 256", "A flag: classes cover all of Unicode.");
}

void defineJavaMatcher(Library& library) {
    BuiltinType& matcher = library.type("java.util.regex", "class Matcher", "A search of one text with one Pattern.");
    defineMatchData(matcher);
    matcher
        .def("find(): Boolean", "Moves to the next match.",
             [](Call& call) -> Value { return movingSearch(call).find(); })
        .def("find(start: Int): Boolean", "Moves to the first match from an index.",
             [](Call& call) -> Value {
                 movingSearch(call).restartAt(call[0].asInt());
                 return movingSearch(call).find();
             })
        .def("matches(): Boolean", "Whether the whole text matches.",
             [](Call& call) -> Value { return movingSearch(call).matchesWhole(); })
        .def("lookingAt(): Boolean", "Whether the start of the text matches.",
             [](Call& call) -> Value { return movingSearch(call).matchesPrefix(); })
        .def("reset(): Matcher", "Starts again.",
             [](Call& call) {
                 movingSearch(call).restartAt(0);
                 return call.self();
             })
        .def("reset(input: CharSequence): Matcher", "Starts again on another text.",
             [](Call& call) {
                 movingSearch(call) = PatternSearch(movingSearch(call).pattern(), call[0]);
                 return call.self();
             })
        .def("replaceAll(replacement: String): String", "Replaces every match.",
             [](Call& call) {
                 movingSearch(call).restartAt(0);
                 return movingSearch(call).replaceAll(call[0].text());
             })
        .def("replaceFirst(replacement: String): String", "Replaces the first match.",
             [](Call& call) {
                 movingSearch(call).restartAt(0);
                 return movingSearch(call).replaceFirst(call[0].text());
             })
        .def("appendReplacement(sb: AbstractStringBuilder, replacement: String): Matcher",
             "Appends the text up to this match, and its replacement.",
             [](Call& call) {
                 std::string text;
                 movingSearch(call).appendReplacement(text, call[1].text());
                 call[0].mutate<StringBuilder>().append(text);
                 return call.self();
             })
        .def("appendTail[B <: AbstractStringBuilder](sb: B): B", "Appends the text after the last replacement.",
             [](Call& call) {
                 std::string text;
                 movingSearch(call).appendTail(text);
                 call[0].mutate<StringBuilder>().append(text);
                 return call[0];
             });
    library.type("java.util.regex", "object Matcher", "Helpers for replacements.")
        .def("quoteReplacement(s: String): String", "A replacement that gives exactly this text.",
             [](Call& call) -> Value {
                 return withReplacement(withReplacement(call[0].text(), "\\", "\\\\"), "$", "\\$");
             });
}

} // namespace

void defineRegexes(Library& library) {
    defineScalaRegex(library);
    defineScalaMatches(library);
    defineJavaPattern(library);
    defineJavaMatcher(library);
}

} // namespace rddlab::scala
