#pragma once

#include "core/scene/kind.h"
#include "editor/document/document.h"
#include "editor/view/renderer.h"
#include "editor/view/tool.h"

#include <QKeySequence>

class QMenu;
class QToolBar;
class QWidget;

namespace silt {

struct ImportResult
{
    enum class Target { NewScene, OpenScene };

    Target target = Target::NewScene;
    Draft draft;
    ImportReport report;
};

/// An entry of the Export menu.
struct Exporter
{
    QString id;
    QString text;
    QString hint;
    QString filter; ///< for a file dialog
    QString ending; ///< of the suggested file name
    /// Runs as a job, and throws `Error`.
    std::function<Warnings(const Snapshot &, const QString &path, const Progress &)> write;
    /// If there is one, it comes first. It asks whatever else is needed, and may call the export
    /// off.
    std::function<bool(QWidget *parent)> prepare;
    /// If there is one, `Kind::exportFile()` does the same as the last export with what it gives.
    std::function<OptionValues()> optionsToRepeat;
};

/// Where a kind puts its commands and controls.
struct EditorPlaces
{
    QMenu &editMenu;
    QMenu &selectMenu;
    QMenu &viewMenu;
    QMenu &sceneMenu;
    QMenu &materialMenu;
    QMenu &toolMenu;
    QToolBar &mainBar;
    QToolBar &toolBar;
    QToolBar &optionsBar;
};

/// What a kind shows in a dock. Kinds share the docks that have the same id.
struct Panel
{
    enum class Place { BesidePalette, BehindHistory };

    QString id;
    QString title;
    QWidget *widget = nullptr;
    Place place = Place::BehindHistory; ///< beside the palette, it starts closed
    QKeySequence key;
};

/// All that the window knows of a kind of scene. Whatever asks the user returns nothing if they
/// cancel or it fails, and reports a failure itself.
class KindEditor : public QObject
{
    Q_OBJECT

public:
    virtual const Kind &kind() const = 0;

    virtual std::unique_ptr<GlRenderer> createGlRenderer() const = 0;
    virtual std::unique_ptr<RasterRenderer> createRasterRenderer() const = 0;

    // Neither may outlive this editor, or what it is given.
    virtual std::unique_ptr<Camera> createCamera(Document &document) const = 0;
    virtual std::unique_ptr<Tool> createTool(Document &document, const Camera &camera) = 0;
    /// The cell that a pixel shows. It is outside the world if that shows none.
    virtual Point cellAt(const Snapshot &world, const Camera &camera, QPoint pixel) const = 0;
    /// How to use the chosen tool, in a line.
    virtual QString toolHint() const = 0;
    virtual void addControls(const EditorPlaces &places) = 0;

    /// For the window to own. Their commands go into the menus.
    virtual std::vector<Panel> createPanels(const EditorPlaces &places) = 0;
    /// Its controls and panels follow this document, which lasts for as long as they are shown.
    virtual void attach(Document &document) = 0;

    /// Brings up whatever edits the object layer.
    virtual void inspectObjects() = 0;

    /// Draws over the world what the chosen view shows of it. The painter's units are real pixels.
    virtual void annotate(const Snapshot &world, const Camera &camera, QPainter &painter) const = 0;
    /// What there is at a place, in a line.
    virtual QString describe(const Snapshot &world, Point cell) const = 0;

    // Of its entries in the File menu.
    virtual QString creationText() const = 0;
    virtual QString importText() const = 0;

    virtual std::optional<Design> askForDesign(QWidget *parent) const = 0;
    virtual bool takesPictures() const { return true; }
    /// For a file dialog.
    virtual QString importFilter() const = 0;
    /// `open` is the draft that the file may be added to, if that is of this kind.
    virtual std::optional<ImportResult> askToImport(QWidget *parent, const QString &path,
                                                    const std::optional<Draft> &open) const = 0;
    virtual std::vector<Exporter> exporters() const = 0;

Q_SIGNALS:
    void viewChanged();
    void toolChanged();
    /// For a kind that makes what it draws on another thread.
    void meshed(silt::Milliseconds cost);
    /// One of its panels should be open and in front.
    void panelWanted(QWidget *panel);
};

} // namespace silt
