#pragma once

#include "editor/shell/workspace.h"

class QAction;

namespace silt {

/// Has every kind make its controls and panels, and shows those of the kind that is in front.
class KindControls : public QObject
{
    Q_OBJECT

public:
    /// A kind's controls go after whatever the menus and bars already hold.
    KindControls(Workspace &workspace, const EditorPlaces &places, QObject *parent);

    /// Returns a panel for each id that any kind uses. Its widget shows the page of the kind in
    /// front.
    const std::vector<Panel> &panels() const { return m_panels; }

Q_SIGNALS:
    /// Asks for one of `panels()` to be opened and raised.
    void panelWanted(const QWidget *panel);

private:
    /// Tracks each kind's actions in one menu or bar.
    struct Place
    {
        QWidget *widget = nullptr;
        QAction *end = nullptr; ///< an invisible marker just after the kind's actions
        std::map<const KindEditor *, QList<QAction *>> actions;
    };

    void addPanel(KindEditor &editor, const Panel &panel);
    void show(const KindEditor &editor);

    std::vector<Place> m_places;
    std::vector<Panel> m_panels;
    std::map<std::pair<const KindEditor *, QString>, QWidget *> m_pages;
    const KindEditor *m_shown = nullptr;
};

} // namespace silt
