#pragma once

#include "core/scene/setup.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QMenu;
class QToolButton;

namespace silt {

/// Shows a row of favourite materials and a row of recent ones. It remembers both by id, for each
/// kind of scene, and passes over those that the scene lacks.
class QuickMaterials : public QWidget
{
    Q_OBJECT

public:
    explicit QuickMaterials(QWidget *parent = nullptr);

    /// Holds the commands that give the swatches their keys.
    QMenu &menu() const { return *m_menu; }

    void setSubstances(const QString &kindId, const std::vector<Substance> &substances);
    void setCurrent(const QString &id);
    /// Puts the current material first among the recent ones.
    void noteChoice();
    /// Gives a swatch a context menu that makes its material a favourite, or ends that.
    void offerFavourite(QWidget &swatch, const std::function<QString()> &id);

Q_SIGNALS:
    void chosen(const QString &id);
    void announced(const QString &message);

private:
    struct Row
    {
        QString key; ///< in the settings
        QStringList ids;
        std::vector<QAction *> actions;
        std::vector<QToolButton *> buttons;
        QLabel *note = nullptr;
    };

    void addSwatch(Row &row, const QString &id, const QKeySequence &key);
    void addToGrid(Row &row, QWidget *head, const QString &note);
    QStringList shownIn(const Row &row) const;
    void flipFavourite(const QString &id);
    void store(const Row &row) const;
    void refresh();
    void refresh(const Row &row, const QString &title);

    QString m_kindId;
    std::vector<Substance> m_substances;
    QString m_current;
    QString m_previous;
    bool m_isChoosing = false;
    Row m_favourites{"favourites"};
    Row m_recent{"recent"};
    QMenu *m_menu;
    QGridLayout *m_grid;
    QAction *m_star = nullptr;
};

} // namespace silt
