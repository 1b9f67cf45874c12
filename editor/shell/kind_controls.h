#pragma once

#include "editor/shell/workspace.h"

class QAction;

namespace silt {

/// Has every kind make its controls and panels, and shows those of the kind that is in front.
class KindControls : public QObject
{
    Q_OBJECT

public:
    /// A kind's controls go after whatever the places have by now.
    KindControls(Workspace &workspace, const EditorPlaces &places, QObject *parent);

    /// One for each id that any kind has. Its widget shows the panel of the kind in front.
    const std::vector<Panel> &panels() const { return m_panels; }

Q_SIGNALS:
    /// One of those should be open and in front.
    void panelWanted(const QWidget *panel);

private:
    /// A menu or a bar.
    struct Place
    {
        QWidget *widget = nullptr;
        QAction *end = nullptr; ///< unseen, and just after the kind's own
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
