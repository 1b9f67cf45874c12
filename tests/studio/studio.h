#pragma once

#include "editor/shell/main_window.h"
#include "editor/view/canvas.h"
#include "editor/view/flat_camera.h"
#include "editor/view/orbit_camera.h"
#include "tests/support/scenes.h"

#include <QApplication>
#include <QMessageBox>
#include <QTest>
#include <deque>

namespace silt::test {

void prepareStudio(const QString &settingsFolder);

/// Drives the main window as a user would. Input goes in through the window system's side of Qt, so
/// it meets focus, shortcuts and scaling as real input does.
class Studio
{
public:
    enum class Settings { Fresh, Kept };

    /// The default avoids OpenGL, as a software context is slow to make. Only drawing tests need
    /// it.
    explicit Studio(Graphics graphics = Graphics::Painter, Settings settings = Settings::Fresh);
    /// Fails the test if a dialog that it expected never came.
    ~Studio();

    MainWindow &window() { return *m_window; }
    Document &document() const { return m_window->document(); }
    Canvas &canvas() const { return m_window->canvas(); }
    const FlatCamera &camera() const { return FlatCamera::of(canvas().camera()); }
    QString path(const QString &name) const { return m_folder.filePath(name); }

    template<typename Child>
    Child &find(const QString &name, const QObject *parent = nullptr) const
    {
        auto *child = (parent ? parent : m_window.get())->findChild<Child *>(name);
        if (!child)
            qFatal("There is no %s.", qPrintable(name));
        return *child;
    }

    /// Saves a design as "scene.silt", and opens that.
    void open(const Design &design);
    /// Waits until the worker has done all that was asked of it.
    Scene scene();
    SnapshotPointer world() { return scene().world(); }
    Transport transport() const { return document().playback().transport(); }

    void press(const QKeySequence &keys);
    void click(QWidget &widget, std::optional<QPoint> position = {});
    /// Triggers an action directly, for one that has no key.
    void trigger(const QString &id);
    void choose(const QString &materialId);
    /// Types over what a field of a form holds.
    void enter(const QString &id, const QString &text);

    /// Returns a cell's position in the window's coordinates.
    QPoint positionOf(Point cell) const;
    void moveTo(Point cell);
    void pressAt(Point cell, Qt::MouseButton button = Qt::LeftButton);
    void releaseAt(Point cell, Qt::MouseButton button = Qt::LeftButton);
    /// Sets the modifier keys for the mouse events that follow.
    void holdKeys(Qt::KeyboardModifiers keys) { m_heldKeys = keys; }
    void drag(const std::vector<Point> &cells, Qt::MouseButton button = Qt::LeftButton);

    // These are for a scene in three dimensions, with points in the perspective's units.
    QPoint pixelOf(glm::vec3 point) const;
    void dragPixels(QPoint from, QPoint by, Qt::MouseButton button) const;
    void drag3d(glm::vec3 from, glm::vec3 to) const
    {
        dragPixels(pixelOf(from), pixelOf(to) - pixelOf(from), Qt::LeftButton);
    }

    // Each deals with the next modal dialog to come up. One that nobody expects fails the test.
    void expectDialog(std::function<void(QDialog &)> handle);
    void expectFileDialog(const QString &pathToType);
    void expectMessage(const QString &words, QMessageBox::StandardButton answer = QMessageBox::Ok);

    void answerAnyDialog(std::function<void(QDialog &)> handle) { m_fallback = std::move(handle); }

    /// Saves the little time that watching for dialogs takes.
    void stopWatchingDialogs() { m_dialogWatch.stop(); }

    /// Waits for the canvas to be up to date, and grabs the window from the screen in real pixels.
    QImage screenshot();

private:
    void handleDialog();
    void regainFocus();

    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
    std::deque<std::function<void(QDialog &)>> m_expected;
    std::function<void(QDialog &)> m_fallback;
    QTimer m_dialogWatch;
    Qt::KeyboardModifiers m_heldKeys;
};

} // namespace silt::test
