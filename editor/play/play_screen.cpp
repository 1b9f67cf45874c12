#include "editor/play/play_screen.h"

#include "editor/play/puzzle_bar.h"
#include "editor/view/key_pointer.h"

#include <QKeyEvent>

namespace silt::cells {
namespace {

/// A game looks the same in either of the studio's themes.
constexpr auto gameStyle = R"(
    #gameMenu { background: rgba(6, 8, 12, 50); }
    #gameCard { background: rgba(20, 23, 31, 240); border: 1px solid #3a4050; border-radius: 14px; }
    #puzzleBar { background: #14171f; }
    QLabel { color: #f2f4f8; font-size: 15px; }
    #gameHeading { color: #ffce5c; font-size: 32px; font-weight: bold; }
    #gameName { color: #a4abbb; }
    #gameValue { font-weight: bold; }
    QPushButton { color: #f2f4f8; background: #2a2f3d; border: 2px solid transparent;
                  border-radius: 8px; padding: 8px 12px; font-size: 15px; outline: none; }
    QPushButton:hover { background: #373e50; }
    QPushButton:checked { border-color: #ffce5c; }
    QPushButton:focus, QPushButton[objectName="puzzle.start"]:enabled {
        color: #14171f; background: #ffce5c; }
    QPushButton[objectName="puzzle.start"] { font-weight: bold; padding: 8px 30px; }
    QPushButton:disabled { color: #7b8294; background: #1d212c; border-color: transparent; }
)";

} // namespace

PlayScreen::PlayScreen(Design design, Game::Role role, const PlayKeys &keys, Graphics graphics,
                       QWidget *parent)
    : QWidget(parent)
    , m_keys(keys)
    , m_game(std::move(design), role)
    , m_brush(m_game)
    , m_view(new GameView(m_game, m_brush, keys, graphics, this))
    , m_bar(m_game.level().puzzle ? new PuzzleBar(m_game, m_brush, keys, this) : nullptr)
    , m_menu(new GameMenu(m_game, keys, m_view->camera(), this))
{
    setObjectName("playScreen");
    setAccessibleName(tr("Level"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_NoMousePropagation);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    m_menu->setStyleSheet(gameStyle);
    if (m_bar) {
        m_bar->setStyleSheet(gameStyle);
        connect(m_bar, &PuzzleBar::brushChanged, m_view, &GameView::redraw);
        new KeyPointer(*this);
    }
    connect(m_menu, &GameMenu::leaveWanted, this, &PlayScreen::leaveWanted);
    // The camera carries the pointer over the world, although the mouse lies still.
    connect(&m_game, &Game::worldChanged, this, &PlayScreen::followPointer);
    connect(&m_game, &Game::stageChanged, this, [this] { m_brush.release(); });
}

PlayScreen::~PlayScreen()
{
    // These refer to the game, which would otherwise be destroyed first.
    delete m_menu;
    delete m_bar;
    delete m_view;
}

bool PlayScreen::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Leave)
        m_view->setPointer({});
    // The release of whatever is held will go elsewhere.
    if (event->type() == QEvent::WindowDeactivate || event->type() == QEvent::WindowBlocked) {
        m_brush.release();
        m_game.controller().releaseAll();
        if (m_game.stage() == Game::Stage::Running || m_game.stage() == Game::Stage::Rewinding)
            m_game.pause();
    }
    return QWidget::event(event);
}

void PlayScreen::resizeEvent(QResizeEvent * /*event*/)
{
    const int barHeight = m_bar ? m_bar->sizeHint().height() : 0;
    if (m_bar)
        m_bar->setGeometry(0, height() - barHeight, width(), barHeight);
    m_view->setCovered(barHeight);
    m_view->setGeometry(rect());
    m_menu->setGeometry(rect());
}

void PlayScreen::keyPressEvent(QKeyEvent *event)
{
    if (event->isAutoRepeat())
        return;
    const auto key = static_cast<Qt::Key>(event->key());
    const std::optional<Control> control = m_keys.controlOf(key);
    const bool isUndo = m_bar && event->matches(QKeySequence::Undo);
    if (key == Qt::Key_Escape)
        Q_EMIT leaveWanted();
    else if (control && !isUndo)
        obey(*control, Controller::sourceOf(*event));
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        endWait();
    else if (m_bar)
        m_bar->takeKey(*event);
}

void PlayScreen::keyReleaseEvent(QKeyEvent *event)
{
    if (event->isAutoRepeat())
        return;
    m_game.controller().release(Controller::sourceOf(*event));
    if (m_rewindKey == Controller::sourceOf(*event)) {
        m_rewindKey.reset();
        m_game.endRewind();
    }
}

void PlayScreen::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
    const Point cell = m_view->pointedCell().value_or(Point());
    const bool hasPlayer = playerIn(m_game.world()) != nullptr;
    if (!hasPlayer && leverAtHand(m_game, cell)) {
        m_game.controller().press(Controller::Source::Mouse, Button::Use);
        m_game.controller().release(Controller::Source::Mouse);
    } else if (m_game.takesMoves() && event->button() == Qt::LeftButton) {
        m_brush.press(cell);
    } else if (hasPlayer) {
        obey(Control::Tool, Controller::Source::Mouse);
    }
}

void PlayScreen::mouseMoveEvent(QMouseEvent *event)
{
    m_view->setPointer(event->scenePosition());
    followPointer();
}

void PlayScreen::mouseReleaseEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
    m_brush.release();
    m_game.controller().release(Controller::Source::Mouse);
}

void PlayScreen::wheelEvent(QWheelEvent *event)
{
    if (!m_bar)
        return;
    // Touchpads send fractions of a notch.
    m_wheelTurn += event->angleDelta().y();
    m_brush.setSize(m_brush.size() + m_wheelTurn / QWheelEvent::DefaultDeltasPerStep);
    m_wheelTurn %= QWheelEvent::DefaultDeltasPerStep;
    m_bar->refresh();
    m_view->redraw();
}

/// Outside the menu, Tab is a key like any other.
bool PlayScreen::focusNextPrevChild(bool isNext)
{
    if (m_menu->isHidden())
        return false;
    QWidget::focusNextPrevChild(isNext);
    return hasFocus() ? QWidget::focusNextPrevChild(isNext) : true;
}

void PlayScreen::obey(Control control, Controller::Source source)
{
    if (const std::optional<Button> button = buttonOf(control)) {
        endWait();
        m_game.controller().press(source, *button);
    } else if (control == Control::Rewind) {
        m_rewindKey = source;
        m_game.beginRewind();
    } else if (control == Control::Restart) {
        m_game.restart();
    } else if (control == Control::Faster) {
        m_game.setFast(!m_game.isFast());
    } else if (m_game.stage() == Game::Stage::Paused) {
        m_game.proceed();
    } else {
        m_game.pause();
    }
}

void PlayScreen::followPointer()
{
    if (const std::optional<Point> cell = m_view->pointedCell()) {
        m_game.controller().aimAt(*cell);
        m_brush.move(*cell);
    }
}

void PlayScreen::endWait()
{
    if (m_game.stage() == Game::Stage::Waiting)
        m_game.proceed();
}

} // namespace silt::cells
