#pragma once

#include <QObject>
#include <QTimer>

#include <memory>
#include <optional>

class QLockFile;

namespace rddlab::app {

/// Unsaved text, kept on disk as it is typed so that it survives a crash. A draft is locked while it is in use: a
/// second window that asks for the same name gets a draft of its own.
class Draft : public QObject {
    Q_OBJECT

public:
    enum class Start { Resume, Afresh };

    /// `name` is any text that identifies what is being edited, such as a path or a lesson's step. Starting afresh
    /// leaves earlier drafts of that name for a later window.
    explicit Draft(const QString& name, Start start = Start::Resume, QObject* parent = nullptr);
    ~Draft() override;

    /// What an earlier window left behind.
    std::optional<QString> recovered() const { return m_recovered; }
    /// Reaches the disk within a fifth of a second.
    void keep(const QString& text);
    void discard();
    /// Writes what is pending now; false if that failed.
    bool flush();

Q_SIGNALS:
    void failed(const QString& message);

private:
    bool lock(const QString& path);
    bool resume(const QString& path);

    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    std::optional<QString> m_recovered;
    std::optional<QString> m_pending;
    QTimer m_delay;
};

} // namespace rddlab::app
