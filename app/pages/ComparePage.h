#pragma once

#include "app/pages/Page.h"

#include <array>

namespace rddlab::app {

class Banner;
class CompareSide;

/// Two scripts side by side: what each costs, and whether they give the same result.
class ComparePage : public Page {
    Q_OBJECT

public:
    explicit ComparePage(QWidget* parent = nullptr);

    QString title() const override { return tr("Two scripts, side by side"); }
    QList<Session*> sessions() override;
    QString viewName() const override { return m_viewName; }
    bool flush() override;
    QVariantMap state() const override;
    void restore(const QVariantMap& state) override;

private:
    void showView(const QString& name);
    void judge();

    std::array<CompareSide*, 2> m_sides;
    Banner* m_verdict;
    QString m_viewName;
};

} // namespace rddlab::app
