#include "tests/studio/studio.h"

#include "core/io/translation.h"
#include "core/project/project.h"
#include "editor/shell/preferences/theme.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QFileDialog>
#include <QLineEdit>
#include <QProgressDialog>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QSignalSpy>
#include <QWindow>

namespace silt::test {

void prepareStudio(const QString &settingsFolder)
{
    QCoreApplication::setOrganizationName("silt-tests");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settingsFolder);
    qputenv("XDG_DATA_HOME", QFile::encodeName(settingsFolder));
    QApplication::setQuitOnLastWindowClosed(false);
    installTranslations();
    setUpApplication(Theme::Dark);
}

Studio::Studio(Graphics graphics, Settings settings)
{
    if (settings == Settings::Fresh)
        QSettings().clear();
    m_window = std::make_unique<MainWindow>(graphics);
    if (settings == Settings::Fresh)
        m_window->setGeometry(0, 0, 1101, 703);
    // The real cursor is moved away, or the X server would send enter and leave events of its own.
    QCursor::setPos(m_window->screen()->geometry().bottomRight());
    m_window->show();
    QVERIFY(QTest::qWaitForWindowExposed(m_window.get()));
    regainFocus();
    m_dialogWatch.callOnTimeout([this] { handleDialog(); });
    m_dialogWatch.start(5);
}

Studio::~Studio()
{
    QTest::qVerify(m_expected.empty(), "every expected dialog came up", "", __FILE__, __LINE__);
}

void Studio::open(const Design &design)
{
    if (!document().file().path().isEmpty()) {
        document().history().setClean();
        trigger("file.close");
    }
    saveScene({.design = design}, path("scene.silt"));
    m_window->start(path("scene.silt"));
}

Scene Studio::scene()
{
    return document().capture().wait({});
}

void Studio::press(const QKeySequence &keys)
{
    regainFocus();
    QTest::keySequence(m_window->windowHandle(), keys);
}

void Studio::click(QWidget &widget, std::optional<QPoint> position)
{
    QCoreApplication::processEvents();
    QVERIFY(widget.isVisible());
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {},
                      widget.mapTo(widget.window(), position.value_or(widget.rect().center())));
}

void Studio::trigger(const QString &id)
{
    find<QAction>(id).trigger();
}

void Studio::choose(const QString &materialId)
{
    auto &swatch = find<QAbstractButton>("swatch." + materialId);
    QCoreApplication::processEvents();
    find<QScrollArea>({}, &find<QWidget>("paletteDock")).ensureWidgetVisible(&swatch);
    click(swatch);
}

void Studio::enter(const QString &id, const QString &text)
{
    auto &field = find<QWidget>(id);
    QCoreApplication::processEvents();
    QVERIFY2(field.isVisible(), qPrintable(id));
    regainFocus();
    field.setFocus();
    press(QKeySequence::SelectAll);
    press(Qt::Key_Backspace);
    QTest::keyClicks(&field, text);
    press(Qt::Key_Return);
    canvas().setFocus();
}

QPoint Studio::positionOf(Point cell) const
{
    if (const auto *orbit = dynamic_cast<const OrbitCamera *>(&canvas().camera()))
        return pixelOf({cell.x, orbit->perspective().target.y, cell.y});
    const QPointF centre = QPointF(camera().cornerOf(cell) + camera().cornerOf(cell + Point{1, 1}))
                           / 2 / canvas().devicePixelRatioF();
    return canvas().mapTo(m_window.get(), QPoint(qFloor(centre.x()), qFloor(centre.y())));
}

void Studio::moveTo(Point cell)
{
    QTest::mouseEvent(QTest::MouseMove, m_window->windowHandle(), Qt::NoButton, m_heldKeys,
                      positionOf(cell));
}

void Studio::pressAt(Point cell, Qt::MouseButton button)
{
    regainFocus();
    moveTo(cell);
    QTest::mousePress(m_window->windowHandle(), button, m_heldKeys, positionOf(cell));
}

void Studio::releaseAt(Point cell, Qt::MouseButton button)
{
    QTest::mouseRelease(m_window->windowHandle(), button, m_heldKeys, positionOf(cell));
}

void Studio::drag(const std::vector<Point> &cells, Qt::MouseButton button)
{
    pressAt(cells.front(), button);
    for (const Point cell : cells)
        moveTo(cell);
    releaseAt(cells.back(), button);
}

QPoint Studio::pixelOf(glm::vec3 point) const
{
    QCoreApplication::processEvents();
    const glm::vec2 pixel = OrbitCamera::of(canvas().camera()).perspective().pixelOf(point).value();
    return canvas().mapTo(m_window.get(), QPoint(qFloor(pixel.x), qFloor(pixel.y)));
}

void Studio::dragPixels(QPoint from, QPoint by, Qt::MouseButton button) const
{
    QWindow *window = m_window->windowHandle();
    QTest::mouseMove(window, from);
    QTest::mousePress(window, button, {}, from);
    for (int step = 1; step <= 10; ++step)
        QTest::mouseMove(window, from + by * step / 10);
    QTest::mouseRelease(window, button, {}, from + by);
}

void Studio::expectDialog(std::function<void(QDialog &)> handle)
{
    m_expected.push_back(std::move(handle));
}

void Studio::expectFileDialog(const QString &pathToType)
{
    expectDialog([this, pathToType](QDialog &dialog) {
        auto *files = qobject_cast<QFileDialog *>(&dialog);
        QVERIFY(files);
        // Nothing could answer Qt's own question while this handler runs.
        files->setOption(QFileDialog::DontConfirmOverwrite);
        find<QAbstractItemView>("listView", &dialog).clearSelection(); // as typing would
        find<QLineEdit>("fileNameEdit", &dialog).setText(pathToType);
        dialog.accept();
    });
}

void Studio::expectMessage(const QString &words, QMessageBox::StandardButton answer)
{
    expectDialog([words, answer](QDialog &dialog) {
        auto *box = qobject_cast<QMessageBox *>(&dialog);
        QVERIFY(box);
        QVERIFY2(box->text().contains(words), qPrintable(box->text()));
        QTest::mouseClick(box->button(answer), Qt::LeftButton);
    });
}

QImage Studio::screenshot()
{
    // Waits until the canvas stops drawing new pictures.
    QSignalSpy pictures(&canvas(), &Canvas::frameDue);
    while (pictures.wait(500)) {
    }
    return m_window->screen()->grabWindow(m_window->winId()).toImage();
}

void Studio::handleDialog()
{
    auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    if (!dialog || qobject_cast<QProgressDialog *>(dialog))
        return;
    if (!m_expected.empty()) {
        const std::function<void(QDialog &)> handle = std::move(m_expected.front());
        m_expected.pop_front();
        handle(*dialog);
    } else if (m_fallback) {
        m_fallback(*dialog);
    }
    if (dialog->isVisible()) {
        const auto *box = qobject_cast<QMessageBox *>(dialog);
        QTest::qFail(
            qPrintable("A dialog stayed open: " + (box ? box->text() : dialog->windowTitle())),
            __FILE__, __LINE__);
        dialog->reject();
    }
}

/// The tests run without a window manager, so nothing else gives the focus back.
void Studio::regainFocus()
{
    if (QGuiApplication::focusWindow() == m_window->windowHandle())
        return;
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
}

} // namespace silt::test
