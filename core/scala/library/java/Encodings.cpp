#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/scala/library/text/Strings.h"
#include "core/value/Hashing.h"
#include "core/value/Text.h"

#include <QByteArray>

// Base64, the escapes of web forms, and MurmurHash3.

namespace rddlab::scala {

namespace {

QByteArray::Base64Options base64Alphabet(const Value& isForUrls) {
    return isForUrls.asBoolean() ? QByteArray::Base64UrlEncoding : QByteArray::Base64Encoding;
}

Value toBase64(Call& call) {
    return QByteArray::fromStdString(bytesIn(call[0])).toBase64(base64Alphabet(call[1])).toStdString();
}

Value fromBase64(Call& call) {
    const std::string text(call[0].text());
    const auto decoded = QByteArray::fromBase64Encoding(
        QByteArray::fromStdString(text), base64Alphabet(call[1]) | QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded || text.size() % 4 == 1)
        throwIllegalArgument("Illegal base64 text");
    return byteArrayOf(decoded.decoded.toStdString());
}

Value encodeForUrl(Call& call) {
    const QByteArray bytes = QByteArray::fromStdString(bytesIn(encodeBytes(call[0].text(), call[1])));
    return bytes.toPercentEncoding("* ", "~").replace(' ', '+').toStdString();
}

Value hashOfText(Call& call) {
    const std::u16string units = toUtf16(call[0].text());
    auto hash = static_cast<std::uint32_t>(call[1].asInt());
    for (std::size_t i = 0; i + 1 < units.size(); i += 2)
        hash = murmur::mix(hash, (std::uint32_t{units[i]} << 16U) + units[i + 1]);
    if (units.size() % 2 == 1)
        hash = murmur::mixLast(hash, units.back());
    return static_cast<std::int32_t>(murmur::finish(hash, static_cast<std::uint32_t>(units.size())));
}

constexpr const char* encoderDeclaration = R"(final class Encoder(isForUrls: Boolean, pads: Boolean) {
  def encodeToString(bytes: Array[Byte]): String = java.util.Base64.textOf(bytes, isForUrls).filter(c => pads || c != '=')
  def encode(bytes: Array[Byte]): Array[Byte] = encodeToString(bytes).getBytes("UTF-8")
  def withoutPadding(): Encoder = new Encoder(isForUrls, false)
})";

constexpr const char* decoderDeclaration = R"(final class Decoder(isForUrls: Boolean) {
  def decode(text: String): Array[Byte] = java.util.Base64.bytesOf(text, isForUrls)
  def decode(bytes: Array[Byte]): Array[Byte] = decode(new String(bytes, "UTF-8"))
})";

constexpr const char* urlDecodeSignature =
    R"scala(decode(text: String, charset: Any = "UTF-8"): String = "(%.{0,2})+".r.replaceAllIn(text.replace('+', ' '), found => {
  val escapes = found.matched.grouped(3).toArray
  if (escapes.last.length < 3) throw new IllegalArgumentException("URLDecoder: Incomplete trailing escape (%) pattern")
  if (!escapes.forall(_.matches("%\\p{XDigit}{2}"))) throw new IllegalArgumentException("URLDecoder: Illegal hex characters in escape (%) pattern")
  scala.util.matching.Regex.quoteReplacement(new String(escapes.map(escape => Integer.parseInt(escape.tail, 16).toByte), charset.toString))
}))scala";

} // namespace

void defineEncodings(Library& library) {
    library.type("java.util.Base64", encoderDeclaration, "Writes bytes as Base64, with encodeToString.");
    library.type("java.util.Base64", decoderDeclaration, "Reads Base64, with decode.");
    library.type("java.util", "object Base64", "Bytes as letters and digits.")
        .def("getEncoder(): Encoder = new Encoder(false, true)", "With + and /.")
        .def("getDecoder(): Decoder = new Decoder(false)", "With + and /.")
        .def("getUrlEncoder(): Encoder = new Encoder(true, true)", "With - and _.")
        .def("getUrlDecoder(): Decoder = new Decoder(true)", "With - and _.")
        .def("textOf(bytes: Array[Byte], isForUrls: Boolean): String", "What an Encoder calls.", toBase64)
        .def("bytesOf(text: String, isForUrls: Boolean): Array[Byte]", "What a Decoder calls.", fromBase64);
    library.type("java.net", "object URLEncoder", "The escapes of web forms.")
        .def(R"(encode(text: String, charset: Any = "UTF-8"): String)", "With + for a space and % escapes.",
             encodeForUrl);
    library.type("java.net", "object URLDecoder", "The escapes of web forms.")
        .def(urlDecodeSignature, "The text with each escape replaced by its character.");
    library.type("scala.util.hashing", "object MurmurHash3", "A hash that spreads keys evenly.")
        .def("stringHash(text: String, seed: Int = 0xf7ca7fd2): Int", "The hash of a text.", hashOfText);
}

} // namespace rddlab::scala
