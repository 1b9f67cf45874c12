#pragma once

#include "core/scene/kind.h"
#include "editor/document/layer_edits.h"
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
    using WorldSource = std::function<SnapshotPointer()>;

    QString id;
    QString text;
    QString hint;
    QString filter; ///< for a file dialog
    QString ending; ///< of the suggested file name
    /// Runs as a job, and throws `Error`.
    std::function<Warnings(const Snapshot &, const QString &path, const Progress &)> write;
    /// If set, this runs before `write`. It asks whatever else is needed, and returns false to
    /// cancel. `world()` gives what is going to be written.
    std::function<bool(QWidget *parent, const WorldSource &world)> prepare;
    /// If set, this returns the options with which `exportFile()` repeats the last export.
    std::function<OptionValues()> optionsToRepeat;
    bool isOfDesign = false; ///< if set, it cannot be made of a run
};

/// Names the menus and bars in which a kind puts its commands and controls.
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

/// Describes what a kind shows in a dock. Kinds share the docks that have the same id.
struct Panel
{
    enum class Place { BesidePalette, BehindLayers, BehindHistory };

    QString id;
    QString title;
    QWidget *widget = nullptr;
    Place place = Place::BehindHistory; ///< a dock beside the palette starts closed
    QKeySequence key;
};

/// Provides all that the window knows of a kind of scene. A function that asks the user returns
/// nothing if they cancel or it fails, and reports a failure itself.
class KindEditor : public QObject, public RendererFactory
{
    Q_OBJECT

public:
    virtual const Kind &kind() const = 0;

    /// Whether OpenGL is worth its cost for this kind, even where it runs in software.
    virtual bool gainsFromSoftwareOpenGl() const { return true; }

    // Neither the camera nor the tool may outlive this editor or the arguments.
    virtual std::unique_ptr<Camera> createCamera(Document &document) const = 0;
    virtual std::unique_ptr<Tool> createTool(Document &document, const Camera &camera) = 0;
    /// Returns the cell that a pixel shows, or a point outside the world if it shows none.
    virtual Point cellAt(const Snapshot &world, const Camera &camera, QPoint pixel) const = 0;
    /// Returns one line on how to use the chosen tool.
    virtual QString toolHint() const = 0;
    virtual void addControls(const EditorPlaces &places) = 0;

    /// The window takes ownership of the panels. Their commands go into the menus.
    virtual std::vector<Panel> createPanels(const EditorPlaces &places) = 0;
    /// Makes the controls and panels follow this document, which lasts for as long as they are
    /// shown.
    virtual void attach(Document &document) = 0;

    /// Brings up whatever edits the object layer.
    virtual void inspectObjects() = 0;
    /// Lets the panels catch up with the frame on show, and with the cell under the pointer.
    virtual void noteFrame(std::optional<Point> /*hovered*/) {}

    /// Whether the solids of a layer can start as rigid bodies.
    virtual bool hasLooseLayers() const { return false; }
    virtual bool hasBackdrops() const { return false; }
    /// Turns a world into layers of a draft. It runs as a job, and throws `Error`.
    virtual Draft baked(Draft draft, const Snapshot &world) const
    {
        return layers::baked(std::move(draft), world);
    }

    /// Draws the chosen view's annotations over the world. The painter's units are real pixels.
    virtual void annotate(const Snapshot &world, const Camera &camera, QPainter &painter) const = 0;
    /// Returns one line on what there is at a cell.
    virtual QString describe(const Snapshot &world, Point cell) const = 0;

    // Both return the text of one of the kind's entries in the File menu.
    virtual QString creationText() const = 0;
    virtual QString importText() const = 0;

    virtual std::optional<Design> askForDesign(QWidget *parent) const = 0;
    virtual bool takesPictures() const { return true; }
    /// Returns the name filter for a file dialog.
    virtual QString importFilter() const = 0;
    /// `open` is the draft that the file may be added to, if that is of this kind.
    virtual std::optional<ImportResult> askToImport(QWidget *parent, const QString &path,
                                                    const std::optional<Draft> &open) const = 0;
    virtual std::vector<Exporter> exporters() const = 0;

Q_SIGNALS:
    void viewChanged();
    void toolChanged();
    /// Reports the time spent on meshing, for a kind that builds its meshes on another thread.
    void meshed(silt::Milliseconds cost);
    /// Asks for a cell to be brought to the middle of the view.
    void placeWanted(QPointF cell);
    /// Asks for one of the kind's panels to be opened and raised.
    void panelWanted(QWidget *panel);
    /// Asks for a prefab of the scene in front, or of its project, to be opened for editing.
    void prefabWanted(const QString &name);
};

} // namespace silt
