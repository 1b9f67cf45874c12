#include "editor/cells/scenery/scenery_rows.h"

#include "core/io/tr.h"

#include <QStringListModel>

namespace silt::cells {
namespace {

struct Mood
{
    QString name;
    Scenery scenery;

    /// Tints belong to the cells, so a mood leaves them alone.
    Scenery appliedTo(const Scenery &other) const
    {
        Scenery result = scenery;
        result.tints = other.tints;
        return result;
    }
};

std::vector<Rgb> blueSky()
{
    return {{74, 134, 208}, {138, 186, 232}, {208, 228, 240}};
}

std::vector<Mood> allMoods()
{
    return {
        {Tr::tr("Plain"), {}},
        {Tr::tr("Day"), {1, {255, 250, 238}, 0.4, blueSky()}},
        {Tr::tr("Sunset"),
         {0.75,
          {255, 196, 156},
          0.5,
          {{44, 44, 98}, {138, 76, 122}, {232, 122, 88}, {255, 196, 112}}}},
        {Tr::tr("Night"), {0.3, {150, 174, 255}, 0.5, {{6, 8, 24}, {16, 24, 56}, {36, 48, 88}}}},
        {Tr::tr("Cave"), {0.12, {176, 190, 230}, 0.3, {}}}};
}

void addMoodRow(Form &form, Scenery &scenery)
{
    const std::vector<Mood> moods = allMoods();
    QStringList names;
    for (const Mood &mood : moods)
        names.append(mood.name);
    names.append(Tr::tr("Your own"));
    form.addIndex(
        {"scenery.preset", Tr::tr("Preset"), Tr::tr("Sets the sky and the daylight together.")},
        new QStringListModel(names, &form),
        [moods, &scenery] {
            const auto isShown = [&](const Mood &mood) {
                return mood.appliedTo(scenery) == scenery;
            };
            return static_cast<int>(std::ranges::find_if(moods, isShown) - moods.begin());
        },
        [moods, &scenery](int index) {
            if (index < std::ssize(moods))
                scenery = moods[index].appliedTo(scenery);
        });
}

} // namespace

void addSceneryRows(Form &form, Scenery &scenery)
{
    form.addHeading(Tr::tr("Light and sky"), [] { return true; });
    addMoodRow(form, scenery);
    form.addNumber({"scenery.daylight", Tr::tr("Daylight"),
                    Tr::tr("At 0, only lamps and what glows give light.")},
                   [&] { return &scenery.daylight; }, {0, 1});
    form.addColour({"scenery.colour", Tr::tr("Daylight colour")},
                   [&] { return &scenery.daylightColour; });
    form.addNumber(
        {"scenery.shadows", Tr::tr("Shadows"),
         Tr::tr("At 0 daylight reaches everywhere, and at 1 only what the sky can see.")},
        [&] { return &scenery.shadows; }, {0, 1});
    form.addCheck(
        {"scenery.hasSky", Tr::tr("Sky")}, [&] { return !scenery.sky.empty(); },
        [&](bool isOn) { scenery.sky = isOn ? blueSky() : std::vector<Rgb>(); });
    form.addColours(
        {"scenery.sky", Tr::tr("Sky colours"), Tr::tr("From the top to the bottom.")},
        [&] { return scenery.sky.empty() ? nullptr : &scenery.sky; }, Scenery::maxSkyColours);
    form.addChoice<Scenery::Tints>(
        {"scenery.tints", Tr::tr("Tints"),
         Tr::tr("Whether a material's texture shows through a tint. Exact suits pictures.")},
        [&] { return &scenery.tints; }, QStringList{Tr::tr("Textured"), Tr::tr("Exact")});
}

} // namespace silt::cells
