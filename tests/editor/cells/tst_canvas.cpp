#include "core/cells/formats/pictures.h"
#include "core/cells/render/appearance.h"
#include "editor/cells/cell_editor.h"
#include "editor/cells/raster_cell_renderer.h"
#include "tests/studio/studio.h"
#include "tests/support/suite.h"
#include "tests/support/written.h"

#include <QSignalSpy>
#include <QSpinBox>
#include <QWindow>

using namespace silt;
using namespace silt::test;

namespace {

/// Where a pixel of the canvas is in a screenshot.
QPoint onScreen(Studio &studio, QPoint pixel)
{
    return studio.canvas().mapTo(&studio.window(), QPoint()) * studio.canvas().devicePixelRatioF()
           + pixel;
}

QRgb shownAt(Studio &studio, const QImage &screen, Point cell)
{
    return screen.pixel(studio.positionOf(cell) * studio.canvas().devicePixelRatioF());
}

bool isNear(QRgb a, QRgb b)
{
    return std::abs(qRed(a) - qRed(b)) <= 2 && std::abs(qGreen(a) - qGreen(b)) <= 2
           && std::abs(qBlue(a) - qBlue(b)) <= 2;
}

QRect boundsOf(const QImage &screen, const QRect &within, const std::function<bool(QRgb)> &test)
{
    QRect bounds;
    for (int y = within.top(); y <= within.bottom(); ++y) {
        for (int x = within.left(); x <= within.right(); ++x)
            bounds |= test(screen.pixel(x, y)) ? QRect(x, y, 1, 1) : QRect();
    }
    return bounds;
}

void turnWheel(Studio &studio, QPoint position, int notches)
{
    QWheelEvent event(position, studio.canvas().mapToGlobal(position), {}, {0, 120 * notches}, {},
                      {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&studio.canvas(), &event);
}

/// The editor of cell scenes, on a driver that passes the probe and then fails.
class EditorWithBadDriver final : public KindEditor
{
public:
    std::unique_ptr<GlRenderer> createGlRenderer() const override { throw Error("no luck"); }
    std::unique_ptr<RasterRenderer> createRasterRenderer() const override
    {
        return createRasterCellRenderer(std::make_unique<CanvasPicture>(
            [] { return CanvasPicture::Choices{designOf({10, 10}, {{}})}; }));
    }
    std::vector<Panel> createPanels(const EditorPlaces & /*places*/) override { return {}; }
    void attach(Document & /*document*/) override {}
    void inspectObjects() override {}
    QString toolHint() const override { return {}; }
    void annotate(const Snapshot & /*world*/, const Camera & /*camera*/,
                  QPainter & /*painter*/) const override
    {
    }
    QString describe(const Snapshot & /*world*/, Point /*cell*/) const override { return {}; }
    const Kind &kind() const override { return m_real->kind(); }
    std::unique_ptr<Camera> createCamera(Document &document) const override
    {
        return m_real->createCamera(document);
    }
    std::unique_ptr<Tool> createTool(Document &document, const Camera &camera) override
    {
        return m_real->createTool(document, camera);
    }
    Point cellAt(const Snapshot & /*world*/, const Camera & /*camera*/,
                 QPoint /*pixel*/) const override
    {
        return {};
    }
    QString creationText() const override { return {}; }
    QString importText() const override { return {}; }
    void addControls(const EditorPlaces & /*places*/) override {}
    std::optional<Design> askForDesign(QWidget * /*parent*/) const override { return {}; }
    QString importFilter() const override { return {}; }
    std::optional<ImportResult> askToImport(QWidget * /*parent*/, const QString & /*path*/,
                                            const std::optional<Draft> & /*open*/) const override
    {
        return {};
    }
    std::vector<Exporter> exporters() const override { return {}; }

private:
    std::unique_ptr<KindEditor> m_real = createCellEditor();
};

} // namespace

/// CTest runs this at several scale factors, and with OpenGL missing or too old.
class CanvasTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("usesOpenGl");
        QTest::addRow("QPainter") << false;
        if (!qEnvironmentVariableIsSet("SILT_TEST_NO_OPENGL"))
            QTest::addRow("OpenGL") << true;
    }

    void initTestCase()
    {
        QCOMPARE(probeGraphics() == Graphics::Painter,
                 qEnvironmentVariableIsSet("SILT_TEST_NO_OPENGL"));
    }

    void init()
    {
        QFETCH_GLOBAL(const bool, usesOpenGl);
        m_studio =
            std::make_unique<Studio>(usesOpenGl ? Graphics::HardwareOpenGl : Graphics::Painter);
    }

    void cleanup()
    {
        QFETCH_GLOBAL(const bool, usesOpenGl);
        const bool usedOpenGl = m_studio->canvas().graphics() != Graphics::Painter;
        m_studio.reset();
        QCOMPARE(usedOpenGl, usesOpenGl);
    }

    void canvasRecordingThumbnailAndExportShowOnePicture()
    {
        const Size size{100, 70};
        Design design =
            designOf(size, {{block({0, 50, 30, 20}, "sand"), block({30, 20, 8, 50}, "wall"),
                             block({40, 55, 20, 15}, "lava"), block({62, 30, 3, 40}, "wall"),
                             block({65, 40, 35, 30}, "water"), block({5, 5, 20, 20}, "smoke"),
                             block({45, 30, 8, 8}, "fire")}});
        design.scenery = {.daylight = 0.6, .sky = {{40, 90, 200}, {250, 200, 150}}};
        design.layers.push_back(designOf(size, {{block({0, 30, 100, 40}, "brick")}}).layers[0]);
        design.layers.back().backdrop = Backdrop{.opacity = 0.8, .parallax = 0.7};
        m_studio->open(design);
        const FrameRenderer film =
            design.kind->painter.createFrameRenderer(design, *m_studio->world(), size, {});
        for (int round = 0; round < 3; ++round) { // later rounds redraw only what has changed
            const QImage screen = m_studio->screenshot();
            const SnapshotPointer world = m_studio->world();
            design.kind->exporter.exportFile(design, *world, m_studio->path("a.png"), {});
            QImage shown(size.width, size.height, QImage::Format_RGB32);
            Box{{}, size}.forEach([&](Point cell) {
                shown.setPixel(cell.x, cell.y, shownAt(*m_studio, screen, cell));
            });
            for (const QImage &other : {film(*world), QImage(m_studio->path("a.png")),
                                        design.kind->painter.thumbnail(design, *world, {200, 200})})
                QCOMPARE(other.convertToFormat(QImage::Format_RGB32), shown);
            m_studio->press(Qt::Key_Period);
            QTRY_COMPARE(m_studio->document().world()->tick(), round + 1);
        }
    }

    void aLargeWorldIsShownWhileItPlays()
    {
        // The jet keeps the world awake, so that frames never stop coming.
        m_studio->open(
            sceneOf("cells", "'size': [1000, 600], 'edges': 'open', 'objects': {'items': [{'type': "
                             "'emitter', 'name': 'Jet', 'material': 'sand', 'box': [480, 300, 40, "
                             "8], 'rate': 300}]}")
                .design);
        m_studio->press(Qt::Key_F12);
        const auto isEmptyAt = [&](Point cell) {
            return isNear(shownAt(*m_studio, m_studio->window().grab().toImage(), cell),
                          background.packed());
        };
        QTRY_VERIFY(isEmptyAt({500, 500}));
        m_studio->trigger("run.play");
        QTRY_VERIFY_WITH_TIMEOUT(!isEmptyAt({500, 500}), 30'000);
        const QSignalSpy frames(&m_studio->canvas(), &Canvas::frameDrawn);
        QTRY_VERIFY_WITH_TIMEOUT(frames.size() >= 5, 30'000);
        m_studio->trigger("run.stop");
        QTRY_VERIFY(isEmptyAt({500, 500}));
    }

    void aPreparedPictureThatIsSkippedLeavesNothingStale()
    {
        const Design empty = designOf({1000, 600}, {{}});
        const SnapshotPointer before = empty.compose();
        const SnapshotPointer after =
            designOf({1000, 600}, {{block({0, 0, 9, 9}, "sand")}}).compose();
        FlatCamera camera;
        camera.setViewport({1000, 600});
        camera.setWorld({1000, 600});
        CanvasPicture picture([&] {
            return CanvasPicture::Choices{
                .design = empty, .lighting = PictureView::Lighting::Unlit, .isPlaying = true};
        });
        QVERIFY(!picture.prepare(before, camera)); // the view is new
        const Pixel plain = picture.draw(*before, camera).at({4, 4});
        QVERIFY(picture.prepare(after, camera) && picture.prepare(after, camera));
        const RenderedPicture shown = picture.draw(*after, camera);
        QVERIFY(shown.at({4, 4}) != plain && shown.changed.contains(Point{4, 4}));
        QVERIFY(picture.prepare(after, camera));
        QCOMPARE(picture.draw(*before, camera).at({4, 4}), plain);
    }

    void softwareOpenGlGivesWayToQPainterForCellsAlone()
    {
        if (qEnvironmentVariableIsSet("SILT_TEST_NO_OPENGL"))
            QSKIP("There is no OpenGL to choose.");
        Studio studio(Graphics::SoftwareOpenGl);
        studio.open(designOf({10, 10}, {{}}));
        QCOMPARE(studio.canvas().graphics(), Graphics::Painter);
        studio.trigger("example.footprints");
        QCOMPARE(studio.canvas().graphics(), Graphics::SoftwareOpenGl);
    }

    void failingDriverGivesWayToQPainter()
    {
        EditorWithBadDriver editor;
        Document document({.design = designOf({10, 10}, {{block({0, 0, 10, 10}, "water")}})}, {});
        Canvas canvas(m_studio->canvas().graphics());
        canvas.setDocument(document, editor);
        canvas.resize(200, 200);
        canvas.show();
        QTRY_COMPARE(canvas.graphics(), Graphics::Painter);
        QTRY_VERIFY(canvas.grab().toImage().pixelColor(60, 60).blue() > 120);
    }

    void oneKeyTurnsTheLightOff()
    {
        Design design = designOf(
            {100, 70}, {{block({10, 50, 20, 20}, "lava"), block({70, 0, 30, 70}, "wall")}});
        design.scenery.daylight = 0;
        m_studio->open(design);
        QImage screen = m_studio->screenshot();
        QVERIFY(qRed(shownAt(*m_studio, screen, {34, 60})) > 30);
        QVERIFY(qGray(shownAt(*m_studio, screen, {98, 5})) < 15);
        m_studio->press(Qt::Key_F12);
        screen = m_studio->screenshot();
        QVERIFY(isNear(shownAt(*m_studio, screen, {34, 60}), background.packed()));
        QVERIFY(isNear(shownAt(*m_studio, screen, {98, 5}),
                       unlitCellsOf(CellSnapshot::of(*m_studio->world())).pixel(98, 5)));
    }

    void outlineSurroundsExactlyTheCellThatIsPainted()
    {
        m_studio->open(designOf({131, 83}, {{}}));
        m_studio->find<QSpinBox>("brushSize").setValue(1);
        const double scale = m_studio->canvas().devicePixelRatioF();
        for (const Point cell : {Point{7, 6}, Point{124, 77}}) {
            m_studio->drag({cell});
            QCOMPARE(idAt(*m_studio->world(), cell), "sand");
            const QImage screen = m_studio->screenshot();
            const QPoint pointer = m_studio->positionOf(cell) * scale;
            const QRect around(pointer - QPoint(14, 14), QSize(29, 29));
            const QRect grain = boundsOf(
                screen, around, [](QRgb pixel) { return qRed(pixel) > 150 && qBlue(pixel) < 180; });
            const QRect outline =
                boundsOf(screen, around, [](QRgb pixel) { return pixel == qRgb(255, 255, 255); });
            QVERIFY(grain.contains(pointer));
            QCOMPARE(outline, grain.adjusted(-1, -1, 1, 1));
            QCOMPARE(grain.topLeft(), onScreen(*m_studio, m_studio->camera().cornerOf(cell)));
            // Crisp: nothing of the grain is blended with what is around it.
            QCOMPARE(
                boundsOf(screen, grain, [&](QRgb pixel) { return pixel != screen.pixel(pointer); }),
                QRect());
        }
    }

    void paintLandsOnThePixelUnderThePointer()
    {
        m_studio->open(designOf({1200, 700}, {{}}));
        m_studio->find<QSpinBox>("brushSize").setValue(1);
        m_studio->press(Qt::CTRL | Qt::Key_1);
        QWindow *window = m_studio->window().windowHandle();
        const double scale = window->devicePixelRatio();
        const QPoint start = m_studio->canvas().mapTo(&m_studio->window(), QPoint(99, 99)) * scale;
        // Qt Test takes whole scaled units, but a real pointer also lies between them.
        for (int step = 0; step < 6; ++step) {
            const QPoint pixel = start + QPoint(13, 13) * step;
            const QPointF position = QPointF(pixel) / scale;
            for (const auto &[type, held] : {std::pair(QEvent::MouseButtonPress, Qt::LeftButton),
                                             {QEvent::MouseButtonRelease, Qt::NoButton}})
                qt_handleMouseEvent(window, position, window->mapToGlobal(position), held,
                                    Qt::LeftButton, type, {}, QTest::lastMouseTimestamp += 1000);
            m_studio->moveTo({600, 350});
            const QRgb shown = m_studio->screenshot().pixel(pixel);
            QVERIFY2(qRed(shown) > 150 && qBlue(shown) < 180, QByteArray::number(step));
        }
    }

    void zoomsAtThePointerPansAndFits()
    {
        m_studio->open(designOf({200, 120}, {{}}));
        const FlatCamera &camera = m_studio->camera();
        const QRect fitted = camera.worldRect();
        QVERIFY(QRect({}, camera.viewport()).contains(fitted));

        turnWheel(*m_studio,
                  m_studio->canvas().mapFrom(&m_studio->window(), m_studio->positionOf({30, 90})),
                  3);
        QVERIFY(camera.worldRect().width() > 2 * fitted.width());
        QCOMPARE(m_studio->canvas().hoveredCell(), (Point{30, 90}));

        const QPoint origin = camera.origin();
        const QPoint from = m_studio->positionOf({30, 90});
        m_studio->pressAt({30, 90}, Qt::MiddleButton);
        QTest::mouseMove(m_studio->window().windowHandle(), from + QPoint(40, -20));
        QTest::mouseRelease(m_studio->window().windowHandle(), Qt::MiddleButton, {},
                            from + QPoint(40, -20));
        QVERIFY(
            (camera.origin() - origin - QPoint(40, -20) * m_studio->canvas().devicePixelRatioF())
                .manhattanLength()
            <= 2);
        QCOMPARE(m_studio->document().history().count(), 0);

        m_studio->press(Qt::CTRL | Qt::Key_0);
        QCOMPARE(camera.worldRect(), fitted);
    }

private:
    std::unique_ptr<Studio> m_studio;
};

SILT_TEST_SUITE(CanvasTest)
#include "tst_canvas.moc"
