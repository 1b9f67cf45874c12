#include "core/cells/formats/play_report.h"

#include "core/io/json_reader.h"

namespace silt::cells {

Json reportOf(const PlayState &play, const WorldSetup &setup)
{
    using Result = Ending::Result;
    constexpr std::array<Spelling<Result>, 3> results{
        {{Result::Open, "open"}, {Result::Won, "won"}, {Result::Lost, "lost"}}};
    const ObjectLayer &layer = setup.settings.objects;
    Json json = Json::object({{"result", spell(results, play.ending.result)}});
    if (play.ending.result != Result::Open)
        json.add("ended", play.ending.tick);
    if (const std::optional<Puzzle> &puzzle = setup.settings.level.puzzle) {
        json.add("spent", Json::integers(play.spent));
        if (play.ending.result == Result::Won)
            json.add("score", play.score(*puzzle, play.ending.tick));
    }
    if (const Actor *player = play.player(layer)) {
        const auto [corner, size] = player->boxIn(layer);
        json.add("player",
                 Json::object({{"box", Json::list({corner.x, corner.y, size.width, size.height})},
                               {"health", player->health},
                               {"breath", player->breath},
                               {"deaths", play.deaths}}));
    }
    Json names = Json::list();
    for (std::size_t index = 0; index < play.outputs.size(); ++index) {
        if (play.outputs[index].isOn && layer.objects[index].hasOutput())
            names.append(layer.objects[index].name);
    }
    json.add("on", std::move(names));
    return json;
}

} // namespace silt::cells
