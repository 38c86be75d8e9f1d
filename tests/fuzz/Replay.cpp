#include "tests/fuzz/Fuzzer.h"

#include <QDirIterator>

#include <span>

/// Gives the fuzz target every file below the folders named, and fails if there is none.
int main(int argc, char** argv) {
    int replayed = 0;
    for (const char* folder : std::span(argv + 1, argv + argc)) {
        for (QDirIterator entry(QString::fromUtf8(folder), QDir::Files, QDirIterator::Subdirectories); entry.hasNext();
             ++replayed) {
            QFile file(entry.next());
            qInfo("%s", qUtf8Printable(file.fileName()));
            if (!file.open(QIODevice::ReadOnly))
                return EXIT_FAILURE;
            const QByteArray bytes = file.readAll();
            LLVMFuzzerTestOneInput(bytes.constData(), static_cast<std::size_t>(bytes.size()));
        }
    }
    return replayed > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
