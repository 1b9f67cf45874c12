#pragma once

#include <optional>
#include <string>
#include <vector>

namespace silt::cells {

/// One thing that the solver of a puzzle may do, and to how many cells.
struct Allowance
{
    enum class Tool { Paint, Erase, Heat, Cool };

    static constexpr std::size_t maxCount = 8;
    static constexpr int maxAmount = 1'000'000;

    Tool tool = Tool::Paint;
    /// The id of what is painted. The other tools work only on this, or if it is empty on anything.
    std::string material;
    int amount = 100;

    bool operator==(const Allowance &) const = default;
};

/// What a solver may do to a level. If the scene has regions, it has to be done in them.
struct Puzzle
{
    enum class When { Before, During, Always };
    enum class Score { Material, Time };

    When when = When::Before;
    std::vector<Allowance> allowances;
    Score score = Score::Material;
    int par = 600; ///< the ticks within which a win has the full score for time

    bool operator==(const Puzzle &) const = default;
};

/// How a scene presents itself when it is played.
struct LevelSettings
{
    std::string title;
    std::string hint;
    int view = 225; ///< how many rows of cells are in sight while the camera follows a player
    std::optional<Puzzle> puzzle;

    bool operator==(const LevelSettings &) const = default;
};

} // namespace silt::cells
