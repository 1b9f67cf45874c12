#include "editor/play/puzzle_bar.h"

#include "editor/play/hud.h"
#include "editor/widgets/actions.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>

namespace silt::cells {
namespace {

QIcon dotIcon(const QColor &colour, double share)
{
    constexpr int side = 64;
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(225, 228, 236), 4));
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(side, side) / 2, share * 24, share * 24);
    painter.end();
    return picture;
}

} // namespace

PuzzleBar::PuzzleBar(Game &game, PuzzleBrush &brush, const PlayKeys &keys, QWidget *parent)
    : QFrame(parent)
    , m_game(game)
    , m_brush(brush)
    , m_keys(keys)
    , m_row(new QHBoxLayout(this))
{
    setObjectName("puzzleBar");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    m_row->setSizeConstraint(QLayout::SetNoConstraint);
    addBrushes();
    m_undo = addButton("puzzle.undo", tr("Undo"), [this] { m_game.undo(); });
    m_undo->setToolTip(QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText));
    m_row->addStretch();
    m_menu = addButton("puzzle.pause", tr("Pause"), [this] { m_game.pause(); });
    m_faster =
        addButton("puzzle.faster", tr("Faster"), [this] { m_game.setFast(!m_game.isFast()); });
    m_faster->setCheckable(true);
    m_start = addButton("puzzle.start", {}, [this] { m_game.proceed(); });
    m_start->setToolTip(PlayKeys::textOf(Qt::Key_Enter));
    connect(&game, &Game::worldChanged, this, &PuzzleBar::refresh);
    connect(&game, &Game::stageChanged, this, &PuzzleBar::refresh);
    refresh();
}

void PuzzleBar::refresh()
{
    const std::vector<Hud::Supply> supplies = Hud::allowancesOf(m_game);
    for (int index = 0; index < std::ssize(supplies); ++index) {
        m_allowances[index]->setText(withoutMnemonics(supplies[index].text));
        m_allowances[index]->setChecked(index == m_brush.allowance());
        m_allowances[index]->setEnabled(m_game.takesMoves());
    }
    for (int index = 0; index < std::ssize(m_sizes); ++index) {
        m_sizes[index]->setChecked(index == m_brush.size());
        m_sizes[index]->setEnabled(m_game.takesMoves());
    }
    const bool isWaiting = m_game.stage() == Game::Stage::Waiting;
    m_undo->setEnabled(m_game.canUndo());
    m_menu->setEnabled(isWaiting || m_game.stage() == Game::Stage::Running);
    m_menu->setToolTip(m_keys.textOf(Control::Pause));
    m_faster->setEnabled(m_game.stage() == Game::Stage::Running);
    m_faster->setChecked(m_game.isFast());
    m_faster->setToolTip(m_keys.textOf(Control::Faster));
    m_start->setEnabled(isWaiting);
    m_start->setText(isWaiting && m_game.world().tick() > 0 ? tr("Go On") : tr("Start"));
}

bool PuzzleBar::takeKey(const QKeyEvent &key)
{
    if (key.matches(QKeySequence::Undo)) {
        m_brush.release();
        m_game.undo();
    } else if (key.key() >= Qt::Key_1 && key.key() <= Qt::Key_9) {
        m_brush.choose(key.key() - Qt::Key_1);
    } else if (key.key() == Qt::Key_BracketLeft || key.key() == Qt::Key_BracketRight) {
        m_brush.setSize(m_brush.size() + (key.key() == Qt::Key_BracketLeft ? -1 : 1));
    } else {
        return false;
    }
    refresh();
    Q_EMIT brushChanged();
    return true;
}

QPushButton *PuzzleBar::addButton(const QString &id, const QString &text,
                                  const std::function<void()> &click)
{
    auto *button = new QPushButton(text);
    button->setObjectName(id);
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QPushButton::clicked, this, [this, click] {
        click();
        refresh();
    });
    m_row->addWidget(button);
    return button;
}

void PuzzleBar::addBrushes()
{
    const std::vector<Hud::Supply> supplies = Hud::allowancesOf(m_game);
    for (int index = 0; index < std::ssize(supplies); ++index) {
        QPushButton *button = addButton(QString("puzzle.allowance%1").arg(index + 1),
                                        withoutMnemonics(supplies[index].text),
                                        [this, index] { m_brush.choose(index); });
        button->setIcon(dotIcon(supplies[index].colour, 1));
        button->setToolTip(tr("The cells that are left. Key: %1").arg(index + 1));
        button->setCheckable(true);
        m_allowances.push_back(button);
    }
    m_row->addSpacing(18);
    for (int index = 0; !supplies.empty() && index < std::ssize(PuzzleBrush::diameters); ++index) {
        QPushButton *button = addButton(QString("puzzle.size%1").arg(index + 1), {},
                                        [this, index] { m_brush.setSize(index); });
        button->setIcon(dotIcon(Qt::white, (index + 1.0) / PuzzleBrush::diameters.size()));
        button->setAccessibleName(tr("Brush size %1").arg(PuzzleBrush::diameters[index]));
        button->setToolTip(button->accessibleName());
        button->setCheckable(true);
        m_sizes.push_back(button);
    }
    m_row->addSpacing(18);
}

} // namespace silt::cells
