#pragma once

#include <QWidget>
#include <functional>

class QListWidget;

namespace silt::cells {

/// Shows a list of names, with buttons that add, remove and reorder them. Its owner keeps the
/// items themselves.
class NamedList : public QWidget
{
public:
    struct Texts
    {
        QString id; ///< of the list; its commands are ID.add, ID.remove, ID.raise and ID.lower
        QString title;
        QString whileEmpty;
    };

    /// Each is followed by a call of `changed`.
    struct Edits
    {
        std::function<void()> append;
        std::function<void(int)> remove;
        std::function<void(int, int)> swap;
        std::function<void()> changed;
    };

    NamedList(const Texts &texts, const Edits &edits);

    /// Returns -1 only if the list is empty.
    int current() const;
    void setNames(const QStringList &names, bool hasRoom);

private:
    QListWidget *m_list;
    QAction *m_add;
    QAction *m_remove;
    QAction *m_raise;
    QAction *m_lower;
};

} // namespace silt::cells
