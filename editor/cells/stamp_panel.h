#pragma once

#include "editor/cells/tools/easel.h"

#include <QDir>
#include <QWidget>

class QLineEdit;
class QListWidget;
class QMenu;

namespace silt::cells {

/// The user's stamps: a folder of small scenes, which outlasts any one of theirs.
class StampPanel : public QWidget
{
    Q_OBJECT

public:
    /// `easel()` is that of the open document. Puts its commands into a menu too.
    StampPanel(std::function<Easel()> easel, QMenu &menu, QWidget *parent = nullptr);

    static QDir folder();

Q_SIGNALS:
    void wanted();

private:
    void showEvent(QShowEvent *event) override;

    void list();
    void filter();
    void take(const QString &name);
    void saveSelection();
    void removeChosen();

    std::function<Easel()> m_easel;
    QLineEdit *m_search;
    QListWidget *m_list;
};

} // namespace silt::cells
