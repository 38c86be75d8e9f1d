#include "core/scala/library/NativeValues.h"
#include "core/scala/library/StandardLibrary.h"
#include "core/scala/library/text/Strings.h"

#include <QCryptographicHash>
#include <QString>

namespace rddlab::scala {

namespace {

constexpr const char* digestDeclaration = R"(final class MessageDigest(algorithm: String) {
  private var pending = Array.empty[Byte]
  def getAlgorithm: String = algorithm
  def reset(): Unit = pending = Array.empty[Byte]
  def update(bytes: Array[Byte]): Unit = pending ++= bytes
  def digest(): Array[Byte] = try MessageDigest.digestOf(algorithm, pending) finally reset()
  def digest(bytes: Array[Byte]): Array[Byte] = { update(bytes); digest() }
})";

Value digestOfBytes(Call& call) {
    static const std::map<QString, QCryptographicHash::Algorithm> algorithms{{"MD5", QCryptographicHash::Md5},
                                                                             {"SHA", QCryptographicHash::Sha1},
                                                                             {"SHA1", QCryptographicHash::Sha1},
                                                                             {"SHA256", QCryptographicHash::Sha256},
                                                                             {"SHA512", QCryptographicHash::Sha512}};
    const auto algorithm = algorithms.find(QString::fromStdString(toString(call[0])).toUpper().remove(u'-'));
    if (algorithm == algorithms.end())
        throwJava("java.security.NoSuchAlgorithmException", toString(call[0]) + " MessageDigest not available");
    return byteArrayOf(
        QCryptographicHash::hash(QByteArray::fromStdString(bytesIn(call[1])), algorithm->second).toStdString());
}

} // namespace

void defineDigests(Library& library) {
    library.type("java.security", digestDeclaration, "Hashes bytes, with update and digest.");
    library.type("java.security", "object MessageDigest", "Hashes bytes by MD5, SHA-1, SHA-256 or SHA-512.")
        .def("getInstance(algorithm: String): MessageDigest = new MessageDigest(algorithm)", "Makes one.")
        .def("digestOf(algorithm: String, bytes: Array[Byte]): Array[Byte]", "What digest calls.", digestOfBytes);
}

} // namespace rddlab::scala
