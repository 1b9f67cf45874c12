#pragma once

#include "editor/play/game.h"
#include "editor/play/play_keys.h"

#include <QColor>

namespace silt::cells {

/// What is written over the picture of a game. All of its text is plain.
struct Hud
{
    Q_DECLARE_TR_FUNCTIONS(silt::cells::Hud)

public:
    struct Objective
    {
        QString title;
        Verdict::Outcome outcome{};
        QString progress{}; ///< how far it has come, and the time that is left
    };

    struct Supply
    {
        QString text;
        QColor colour;
        bool isChosen = false;
    };

    struct Prompt
    {
        QString text;
        Box lever;
    };

    /// `pointer` is the cell under the mouse.
    static Hud of(const Game &game, const PlayKeys &keys, std::optional<Point> pointer);
    /// Returns a supply for each allowance of the game's puzzle.
    static std::vector<Supply> allowancesOf(const Game &game);
    /// Formats a time as minutes and seconds.
    static QString clockOf(Tick ticks);

    QString title;
    QString hint;
    double introduction = 0; ///< how opaque the title and the hint are
    std::vector<Objective> objectives;
    // These two are shares of the whole.
    std::optional<double> health;
    std::optional<double> breath;
    std::vector<Supply> tools;
    QStringList lines;
    std::optional<Prompt> prompt;
    QString clock;
    QString notice; ///< says what the game is doing, or is waiting for

private:
    void describePlayer(const Game &game);
    void countPickups(const Game &game);
    static QString progressOf(const Game &game, const Goal &goal, Verdict::Outcome outcome);
    static QString noticeOf(const Game &game, const PlayKeys &keys);
};

/// Returns the lever that the player can reach or, in a level without one, that is under the
/// pointer.
std::optional<Box> leverAtHand(const Game &game, std::optional<Point> pointer);

} // namespace silt::cells
