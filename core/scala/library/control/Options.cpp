#include "core/base/Phrase.h"
#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/value/collections/Sequences.h"

namespace rddlab::scala {

namespace {

/// Null for None.
const Value* optionContent(const Call& call) {
    return contentOf(nonNullSelf(call));
}

Value optionIsDefined(Call& call) {
    return optionContent(call) != nullptr;
}

Value optionToList(Call& call) {
    const Value* const content = optionContent(call);
    return content ? Sequence::copyOf(CollectionKind::List, {content, 1}) : emptyList();
}

Value optionGet(Call& call) {
    const Value* const content = optionContent(call);
    if (content == nullptr)
        throwJava("java.util.NoSuchElementException", "None.get",
                  translate("Library", "This Option is None. Use getOrElse, or match on Some and None."));
    return *content;
}

Value optionFilter(Call& call) {
    const Value* const content = optionContent(call);
    return content && call.function(0).test(*content) ? call.self() : none();
}

} // namespace

void defineOptions(Library& library) {
    library
        .type("scala", "sealed abstract class Option[+A] extends IterableOnce[A] with Product with Serializable",
              "Some value, or None.")
        .viewedAs("Iterable[A]", optionToList)
        .buildsInto("List[A]", {"List[B]"})
        .def("get: A", "The value; for None, a NoSuchElementException.", optionGet)
        .def("isDefined: Boolean", "Whether there is a value.", optionIsDefined)
        .def("nonEmpty: Boolean", "Whether there is a value.", optionIsDefined)
        .def("isEmpty: Boolean", "Whether it is None.",
             [](Call& call) -> Value { return optionContent(call) == nullptr; })
        .def("getOrElse[B >: A](default: => B): B", "The value, or else the default.",
             [](Call& call) {
                 const Value* const content = optionContent(call);
                 return content ? *content : call.function(0)();
             })
        .def("orElse[B >: A](alternative: => Option[B]): Option[B] = if (isEmpty) alternative else this",
             "This if it has a value, else the alternative.")
        .def("orNull: A", "The value, or null.",
             [](Call& call) { return optionContent(call) ? *optionContent(call) : Value(nullptr); })
        .def("map[B](f: A => B): Option[B]", "Applies f to the value, if any.",
             [](Call& call) {
                 const Value* const content = optionContent(call);
                 return content ? makeSome(call.function(0)(*content)) : none();
             })
        .def("flatMap[B](f: A => Option[B]): Option[B] = if (isEmpty) None else f(get)",
             "The Option that f gives for the value, if any.")
        .def("filter(p: A => Boolean): Option[A]", "Keeps the value if it passes the test.", optionFilter)
        .def("withFilter(p: A => Boolean): Option[A]", "Keeps the value if it passes the test.", optionFilter)
        .def("filterNot(p: A => Boolean): Option[A] = if (isEmpty || !p(get)) this else None",
             "Keeps the value if it fails the test.")
        .def("collect[B](pf: PartialFunction[A, B]): Option[B] = flatMap(pf.lift)",
             "Applies the first case that fits the value.")
        .def("fold[B](ifEmpty: => B)(f: A => B): B = if (isEmpty) ifEmpty else f(get)",
             "f of the value, or else ifEmpty.")
        .def("contains[B >: A](x: B): Boolean = isDefined && get == x", "Whether it holds this value.")
        .def("exists(p: A => Boolean): Boolean = isDefined && p(get)", "Whether it has a value that passes the test.")
        .def("forall(p: A => Boolean): Boolean = isEmpty || p(get)", "Whether it has no value that fails the test.")
        .def("foreach[U](f: A => U): Unit = if (isDefined) { f(get); () }", "Runs f on the value, if any.")
        .def("zip[B](that: Option[B]): Option[(A, B)] = if (isEmpty || that.isEmpty) None else Some((get, that.get))",
             "Both values, if both are there.")
        .def("toList: List[A]", "A List of one value or none.", optionToList)
        .def("toSeq: scala.collection.immutable.Seq[A]", "A List of one value or none.", optionToList)
        .def("toRight[X](left: => X): Either[X, A] = if (isEmpty) Left(left) else Right(get)",
             "The value as a Right, or else a Left.")
        .def("toLeft[X](right: => X): Either[A, X] = if (isEmpty) Right(right) else Left(get)",
             "The value as a Left, or else a Right.");
    library.extension("[B]", "Option[Option[B]]", "an Option of an Option")
        .def("flatten: Option[B]", "The inner Option, if any.",
             [](Call& call) { return optionContent(call) ? *optionContent(call) : none(); });
    library.type("scala", "final case class Some[+A](value: A) extends Option[A]", "An Option with a value.")
        .representedBy(someClass);
    library.type("scala", "final class None extends Option[Nothing]", "The class of None.").representedBy(noneClass);
    library.package("scala").def("None: Option[Nothing]", "The Option with no value.", [](Call&) { return none(); });
    library.type("scala", "object Option", "Makes Options.")
        .def("apply[A](x: A): Option[A]", "None for null, else Some.",
             [](Call& call) { return optionOfNullable(call[0]); })
        .def("empty[A]: Option[A] = None", "None.")
        .def("when[A](condition: Boolean)(x: => A): Option[A] = if (condition) Some(x) else None",
             "Some if the condition holds.")
        .def("unless[A](condition: Boolean)(x: => A): Option[A] = if (condition) None else Some(x)",
             "Some unless the condition holds.");
}

} // namespace rddlab::scala
