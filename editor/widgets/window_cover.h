#pragma once

#include <QPointer>
#include <QWidget>

namespace silt {

/// Makes a child fill its window for as long as this lives. The window keeps its layout beneath,
/// but takes no keys and shows no floating dock or bar.
class WindowCover : public QObject
{
public:
    explicit WindowCover(QWidget &child);
    ~WindowCover() override;

    static bool isAnyUp() { return s_count > 0; }

private:
    bool eventFilter(QObject *watched, QEvent *event) override;

    static inline int s_count = 0;

    QWidget &m_child;
    QList<QPointer<QWidget>> m_disabled;
    QList<QPointer<QWidget>> m_hidden;
};

} // namespace silt
