#include "tests/conformance/Program.h"

#include <QFile>

namespace rddlab::test {

Program::Program(const QString& workingFolder) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE", "SPARK_HOME"})
        environment.remove(name);
    environment.insert("LC_ALL", "C");
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory(workingFolder);
}

void Program::setVariable(const QString& name, const QString& value) {
    QProcessEnvironment environment = m_process.processEnvironment();
    environment.insert(name, value);
    m_process.setProcessEnvironment(environment);
}

QProcess& Program::start(const QStringList& arguments, const QByteArray& input) {
    m_process.start(RDDLAB_PROGRAM, arguments);
    m_process.write(input);
    m_process.closeWriteChannel();
    return m_process;
}

Finished Program::finish() {
    const bool hasExited = m_process.waitForFinished(120'000) && m_process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? m_process.exitCode() : -1, QString::fromUtf8(m_process.readAllStandardOutput()),
            QString::fromUtf8(m_process.readAllStandardError())};
}

Finished Program::run(const QStringList& arguments, const QByteArray& input) {
    start(arguments, input);
    return finish();
}

QByteArray bytesOfFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace rddlab::test
