#pragma once

#include <QListWidget>

class QLineEdit;
class QToolBar;

namespace silt::cells {

/// Shows named pictures, under a bar with a search field.
class ThumbnailList : public QListWidget
{
public:
    struct Texts
    {
        QString name;
        QString search;
        QString whileEmpty;
    };

    /// Lays out the `panel` with the bar and the list. Their object names begin with `id`.
    ThumbnailList(const QString &id, const Texts &texts, QWidget &panel);

    QToolBar &bar() { return *m_bar; }
    QListWidgetItem &add(const QString &name, const QImage &picture);
    /// Makes the item of that name the current one, if there is one.
    void choose(const QString &name);

private:
    void filter(QListWidgetItem &item) const;

    QToolBar *m_bar;
    QLineEdit *m_search;
};

} // namespace silt::cells
