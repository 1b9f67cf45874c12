#include "editor/play/game_menu.h"

#include "editor/play/hud.h"
#include "editor/widgets/actions.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace silt::cells {
namespace {

QLabel *createPlainLabel(const QString &id, const QString &text)
{
    constexpr int longestText = 400;
    auto *label = new QLabel;
    label->setObjectName(id);
    label->setTextFormat(Qt::PlainText);
    label->setText(text.simplified().left(longestText));
    return label;
}

} // namespace

GameMenu::GameMenu(Game &game, const PlayKeys &keys, const FlatCamera &camera, QWidget *parent)
    : QFrame(parent)
    , m_game(game)
    , m_keys(keys)
    , m_camera(camera)
{
    setObjectName("gameMenu");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    (new QGridLayout(this))->setSizeConstraint(QLayout::SetNoConstraint);
    connect(&game, &Game::stageChanged, this, &GameMenu::refresh);
    hide();
}

void GameMenu::refresh()
{
    if (m_card) {
        parentWidget()->setFocus();
        // One of its buttons may be in the middle of its click.
        m_card->setParent(nullptr);
        std::exchange(m_card, nullptr)->deleteLater();
        m_buttons.clear();
    }
    if (m_game.stage() != Game::Stage::Paused && m_game.stage() != Game::Stage::Over) {
        hide();
        return;
    }
    m_card = new QFrame;
    m_card->setObjectName("gameCard");
    m_card->setFixedWidth(m_game.stage() == Game::Stage::Paused ? 620 : 440);
    m_column = new QVBoxLayout(m_card);
    m_column->setContentsMargins(32, 22, 32, 26);
    m_column->setSpacing(8);
    if (m_game.stage() == Game::Stage::Paused)
        fillPause();
    else if (m_game.state().ending.result == Ending::Result::Won)
        fillWin();
    else
        fillLoss();
    addButton("game.leave", tr("Back to the Editor (Esc)"), [this] { Q_EMIT leaveWanted(); });
    qobject_cast<QGridLayout *>(layout())->addWidget(m_card, 0, 0, placeOfCard());
    m_card->show();
    show();
    m_buttons.first()->setFocus();
}

bool GameMenu::eventFilter(QObject *watched, QEvent *event)
{
    auto *button = qobject_cast<QPushButton *>(watched);
    if (event->type() == QEvent::MouseMove)
        button->setFocus();
    if (event->type() != QEvent::KeyPress)
        return false;
    // A key that is still down from the game must not work the menu.
    const auto &key = *static_cast<QKeyEvent *>(event);
    if (key.isAutoRepeat())
        return true;
    const std::optional<Control> control = m_keys.controlOf(static_cast<Qt::Key>(key.key()));
    const bool isUp = key.key() == Qt::Key_Up || control == Control::Up;
    if (!isUp && key.key() != Qt::Key_Down && control != Control::Down)
        return false;
    const qsizetype count = m_buttons.size();
    m_buttons[(m_buttons.indexOf(button) + (isUp ? count - 1 : 1)) % count]->setFocus();
    return true;
}

/// Unless the level is won, the card keeps out of the way of what has happened.
Qt::Alignment GameMenu::placeOfCard() const
{
    if (m_game.state().ending.result == Ending::Result::Won)
        return Qt::AlignCenter;
    const Actor *player = playerIn(m_game.world());
    if (!player)
        return Qt::AlignHCenter | Qt::AlignBottom;
    const bool isAtLeft = m_camera.cornerOf(player->corner).x() < m_camera.viewport().width() / 2;
    return Qt::AlignVCenter | (isAtLeft ? Qt::AlignRight : Qt::AlignLeft);
}

void GameMenu::fillPause()
{
    const QString title = QString::fromStdString(m_game.level().title);
    addText("gameHeading", title.isEmpty() ? tr("Paused") : title);
    addText("gameText", QString::fromStdString(m_game.level().hint));
    std::vector<std::pair<QString, QString>> rows;
    const bool steers = playerIn(m_game.world()) && m_game.role() != Game::Role::Watch;
    const bool solves = m_game.level().puzzle && m_game.role() != Game::Role::Watch;
    for (const Control control : PlayKeys::controls()) {
        const QString keys = m_keys.textOf(control);
        if (steers || !buttonOf(control))
            rows.emplace_back(PlayKeys::nameOf(control),
                              control == Control::Tool ? tr("%1 / click").arg(keys) : keys);
    }
    if (solves) {
        rows.insert(
            rows.end(),
            {{tr("Choose a brush"), "1 – 8"},
             {tr("Brush size"), "[ / ]"},
             {tr("Undo"), QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText)},
             {tr("Start"), PlayKeys::textOf(Qt::Key_Enter)}});
    }
    addTable(rows, 2);
    addButton("game.resume", tr("Go On"), [this] { m_game.proceed(); });
    addButton("game.restart", tr("Restart"), [this] { m_game.restart(); });
    addButton("game.keys", tr("Change the Keys…"), [this] { Q_EMIT keysWanted(); });
}

void GameMenu::fillWin()
{
    const PlayState &play = m_game.state();
    const std::optional<Puzzle> &puzzle = m_game.level().puzzle;
    addText("gameHeading", playerIn(m_game.world()) ? tr("Level complete") : tr("Solved"));
    addText("gameText", QString::fromStdString(m_game.level().title));
    std::vector<std::pair<QString, QString>> rows{{tr("Time"), Hud::clockOf(play.ending.tick)}};
    if (playerIn(m_game.world()))
        rows.emplace_back(tr("Deaths"), QString::number(m_game.deaths()));
    if (puzzle)
        rows.emplace_back(
            tr("Score"),
            QString("%1 / %2").arg(play.score(*puzzle, play.ending.tick)).arg(PlayState::maxScore));
    addTable(rows, 1);
    addButton("game.restart",
              m_game.role() == Game::Role::Watch ? tr("Watch Again") : tr("Play Again"),
              [this] { m_game.restart(); });
    if (m_game.role() != Game::Role::Play)
        return;
    const QString text =
        m_game.design().solution ? tr("Replace the Solution") : tr("Keep as the Solution");
    QPushButton *keep = addButton("game.keep", text, [this] { Q_EMIT keepWanted(); });
    connect(keep, &QPushButton::clicked, this, [this, keep] {
        m_buttons.removeOne(keep);
        m_buttons.last()->setFocus();
        keep->setText(tr("Kept as the solution"));
        keep->setEnabled(false);
    });
}

void GameMenu::fillLoss()
{
    const Actor *player = playerIn(m_game.world());
    addText("gameHeading", player && !player->isAlive() ? tr("You died") : tr("Not this time"));
    const Hud hud = Hud::of(m_game, m_keys, {});
    const auto failed =
        std::ranges::find(hud.objectives, Verdict::Outcome::Failed, &Hud::Objective::outcome);
    addText("gameText",
            failed != hud.objectives.end() ? tr("Not met: %1").arg(failed->title) : hud.hint);
    m_column->addSpacing(8);
    addButton("game.rewind", tr("Rewind (%1)").arg(m_keys.textOf(Control::Rewind)), [this] {
        m_game.beginRewind();
        m_game.endRewind();
    });
    addButton("game.restart", tr("Restart (%1)").arg(m_keys.textOf(Control::Restart)),
              [this] { m_game.restart(); });
}

void GameMenu::addText(const QString &id, const QString &text)
{
    if (text.isEmpty())
        return;
    QLabel *label = createPlainLabel(id, text);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    m_column->addWidget(label);
}

void GameMenu::addTable(const std::vector<std::pair<QString, QString>> &rows, int columns)
{
    auto *grid = new QGridLayout;
    grid->setContentsMargins(0, 8, 0, 12);
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(4);
    const int height = divideRoundingUp(static_cast<int>(rows.size()), columns);
    for (int index = 0; index < std::ssize(rows); ++index) {
        const int column = index / height * 2;
        grid->addWidget(createPlainLabel("gameName", rows[index].first), index % height, column,
                        Qt::AlignRight);
        grid->addWidget(createPlainLabel("gameValue", rows[index].second), index % height,
                        column + 1);
    }
    m_column->addLayout(grid);
}

QPushButton *GameMenu::addButton(const QString &id, const QString &text,
                                 const std::function<void()> &click)
{
    auto *button = new QPushButton(withoutMnemonics(text));
    button->setObjectName(id);
    button->setAutoDefault(true); // so that Enter presses it
    button->setMouseTracking(true);
    button->installEventFilter(this);
    connect(button, &QPushButton::clicked, this, click);
    m_column->addWidget(button);
    m_buttons.append(button);
    return button;
}

} // namespace silt::cells
