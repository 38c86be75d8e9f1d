#pragma once

#include <QProcess>

namespace rddlab::test {

struct Finished {
    /// -1 if it was killed by a signal or did not finish.
    int status = -1;
    QString output;
    QString errors;
};

/// The built rddlab, with no display and in the C locale.
class Program {
public:
    explicit Program(const QString& workingFolder);

    void setVariable(const QString& name, const QString& value);
    QProcess& start(const QStringList& arguments, const QByteArray& input = {});
    Finished finish();
    Finished run(const QStringList& arguments, const QByteArray& input = {});

private:
    QProcess m_process;
};

QByteArray bytesOfFile(const QString& path);

} // namespace rddlab::test
