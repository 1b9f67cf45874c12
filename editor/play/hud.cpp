#include "editor/play/hud.h"

#include "core/cells/engine/play/progress.h"
#include "core/io/translation.h"
#include "core/run/study_text.h"

#include <cmath>

namespace silt::cells {
namespace {

QColor swatchOf(const MaterialTable &materials, MaterialId id)
{
    return id == MaterialId::Empty || materials[id].colours.empty()
               ? QColor(200, 204, 214)
               : QColor(materials[id].colours.front().packed());
}

double introductionOf(const Game &game, std::optional<Point> pointer)
{
    constexpr double ticksOfIntroduction = 6 * ticksPerSecond;
    if (game.stage() != Game::Stage::Running && game.stage() != Game::Stage::Waiting)
        return 0;
    // A puzzle's time may stand still, so the title makes way for the solver instead.
    const bool isPointedAt = pointer && pointer->y < game.world().setup.size.height / 5;
    if (game.takesMoves() && (isPointedAt || game.canUndo()))
        return 0;
    return std::clamp((ticksOfIntroduction - static_cast<double>(game.world().tick())) / 40, 0.0,
                      1.0);
}

} // namespace

Hud Hud::of(const Game &game, const PlayKeys &keys, std::optional<Point> pointer)
{
    const Tick tick = game.world().tick();
    const PlayState &play = game.state();
    Hud hud;
    hud.title = QString::fromStdString(game.level().title);
    hud.hint = QString::fromStdString(game.level().hint);
    hud.introduction = introductionOf(game, pointer);
    const Study &study = *game.design().study;
    for (std::size_t index = 0; index < study.goals.size(); ++index) {
        const Verdict::Outcome outcome = outcomeOf(index, study, play);
        hud.objectives.push_back({titleOf(study.goals[index], study), outcome,
                                  progressOf(game, study.goals[index], outcome)});
    }
    hud.countPickups(game);
    hud.describePlayer(game);
    for (const std::string &line : play.texts(game.world().setup.settings.objects))
        hud.lines.append(QString::fromStdString(line));
    if (const std::optional<Box> lever = leverAtHand(game, pointer))
        hud.prompt = {hud.health ? tr("%1: pull").arg(keys.textOf(Control::Use))
                                 : tr("Click to pull"),
                      *lever};
    hud.clock = clockOf(play.ending.result == Ending::Result::Open ? tick : play.ending.tick);
    hud.notice = noticeOf(game, keys);
    return hud;
}

std::vector<Hud::Supply> Hud::allowancesOf(const Game &game)
{
    std::vector<Supply> supplies;
    const MaterialTable &materials = *game.world().setup.materials;
    const std::optional<Puzzle> &puzzle = game.level().puzzle;
    for (std::size_t index = 0; puzzle && index < puzzle->allowances.size(); ++index) {
        const Allowance &allowance = puzzle->allowances[index];
        const MaterialId id = materials.find(allowance.material).value_or(MaterialId::Empty);
        const QString material =
            id == MaterialId::Empty ? QString() : materialText(materials[id].name);
        const auto tool = static_cast<std::size_t>(allowance.tool);
        const QString name = std::array{QString(), tr("Erase"), tr("Heat"), tr("Cool")}[tool];
        const QString title = name.isEmpty() || material.isEmpty()
                                  ? name + material
                                  : tr("%1: %2").arg(name, material);
        supplies.push_back(
            {QString("%1  %2").arg(title,
                                   QString::number(allowance.amount - game.state().spent[index])),
             std::array{swatchOf(materials, id), QColor(Qt::transparent), QColor(255, 120, 60),
                        QColor(130, 210, 255)}[tool]});
    }
    return supplies;
}

QString Hud::clockOf(Tick ticks)
{
    const Tick tenths = ticks * 10 / ticksPerSecond;
    return QString("%1:%2.%3")
        .arg(tenths / 600)
        .arg(tenths / 10 % 60, 2, 10, QChar('0'))
        .arg(tenths % 10);
}

void Hud::describePlayer(const Game &game)
{
    const Actor *player = playerIn(game.world());
    if (!player)
        return;
    const SceneObject &settings = game.world().setup.settings.objects.objects[player->object];
    health = std::clamp(player->health / settings.health, 0.0, 1.0);
    if (player->breath < settings.breath * 0.97)
        breath = std::clamp(player->breath / settings.breath, 0.0, 1.0);
    const MaterialTable &materials = *game.world().setup.materials;
    for (const HeldTool &tool : game.state().tools) {
        QString text = tr("Dig");
        if (tool.kind != PlayerTool::Kind::Dig)
            text = (tool.kind == PlayerTool::Kind::Throw ? tr("Throw: %1") : tr("Spray: %1"))
                       .arg(materialText(materials[tool.material].name));
        tools.push_back({tool.left ? text + "  " + QString::number(*tool.left) : text,
                         swatchOf(materials, tool.material),
                         std::ssize(tools) == game.state().chosenTool});
    }
}

void Hud::countPickups(const Game &game)
{
    const auto [taken, wanted] = pickupsOf(game.world().setup.settings.objects, game.state());
    if (wanted > 0)
        objectives.push_back({tr("Collected: %1 of %2").arg(taken).arg(wanted),
                              taken == wanted ? Verdict::Outcome::Met : Verdict::Outcome::Open});
}

QString Hud::progressOf(const Game &game, const Goal &goal, Verdict::Outcome outcome)
{
    if (outcome != Verdict::Outcome::Open)
        return {};
    QStringList parts;
    const bool mustHold = goal.when == Goal::When::Always;
    const CellSnapshot &world = game.world();
    if (const double reading =
            cells::progressOf(goal, *game.design().study, world.setup, world.state);
        !std::isnan(reading)) {
        const QString value = toText(std::round(reading * 10) / 10);
        if (goal.atLeast && goal.atMost)
            parts.append(
                QString("%1 / %2–%3").arg(value, toText(*goal.atLeast), toText(*goal.atMost)));
        else if (goal.atLeast)
            parts.append(QString("%1 / %2").arg(value, toText(*goal.atLeast)));
        else if (goal.atMost)
            parts.append(tr("%1, at most %2").arg(value, toText(*goal.atMost)));
    }
    if (goal.last && game.state().ending.result == Ending::Result::Open) {
        const Tick left = std::max<Tick>(*goal.last - game.world().tick(), 0);
        const QString time = clockOf(left + ticksPerSecond - 1).section('.', 0, 0);
        parts.append((mustHold ? tr("hold for %1") : tr("%1 left")).arg(time));
    }
    return parts.join(" · ");
}

QString Hud::noticeOf(const Game &game, const PlayKeys &keys)
{
    if (game.stage() == Game::Stage::Rewinding)
        return tr("Rewinding");
    if (game.stage() == Game::Stage::Waiting && !game.level().puzzle)
        return tr("Move to go on");
    if (game.stage() != Game::Stage::Running)
        return {};
    if (game.role() == Game::Role::Watch)
        return tr("Watching the solution · %1: faster · Esc: leave")
            .arg(keys.textOf(Control::Faster));
    if (game.isFast())
        return tr("Faster · %1: normal speed").arg(keys.textOf(Control::Faster));
    if (const Actor *player = playerIn(game.world()); player && !player->isAlive())
        return tr("Hold %1 to rewind").arg(keys.textOf(Control::Rewind));
    if (game.world().tick() < Tick{6} * ticksPerSecond && !game.level().puzzle)
        return tr("%1: pause and see the keys · Esc: leave").arg(keys.textOf(Control::Pause));
    return {};
}

std::optional<Box> leverAtHand(const Game &game, std::optional<Point> pointer)
{
    if (game.stage() != Game::Stage::Running || game.role() == Game::Role::Watch)
        return std::nullopt;
    return leverAtHand(game.world().setup.settings.objects, game.state(), pointer);
}

} // namespace silt::cells
