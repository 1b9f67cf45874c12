#include "tests/editor/cells/level_studio.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QThread>
#include <QWindow>

using namespace silt;
using namespace silt::test;

class QuickStrokesTest : public QObject
{
    Q_OBJECT

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        m_moves += event->type() == QEvent::MouseMove ? 1 : 0;
        return false;
    }

    int m_moves = 0;

private Q_SLOTS:
    void movesThatPileUpAllReachTheCanvas()
    {
        LevelStudio studio;
        const auto warpTo = [&](Point cell) {
            QCursor::setPos(studio.window().mapToGlobal(studio.positionOf(cell)));
        };
        warpTo({10, 10});
        QTRY_VERIFY(studio.canvas().underMouse());
        studio.canvas().installEventFilter(this);
        for (int x = 20; x < 120; x += 10)
            warpTo({x, 50});
        QThread::msleep(100);
        QTRY_VERIFY(m_moves >= 10);
    }

    void theyMakeOneEditThatKeepsEveryCorner()
    {
        LevelStudio studio;
        studio.choose("wall");
        studio.pressAt({10, 10});
        const QSignalSpy edits(&studio.document(), &Document::designChanged);
        const std::vector<Point> corners{{40, 100}, {70, 10}, {100, 100}, {130, 10}};
        for (const Point corner : corners) {
            const QPoint place = studio.positionOf(corner);
            QMouseEvent move(QEvent::MouseMove, place, place, studio.window().mapToGlobal(place),
                             Qt::NoButton, Qt::LeftButton, {});
            QCoreApplication::sendEvent(studio.window().windowHandle(), &move);
        }
        studio.releaseAt(corners.back());
        QCOMPARE(edits.count(), 1);
        for (const Point corner : corners)
            QCOMPARE(CellLayer::of(*studio.document().draft().layer().content).at(corner).ink,
                     material("wall"));
    }
};

SILT_TEST_SUITE(QuickStrokesTest)
#include "tst_quick_strokes.moc"
