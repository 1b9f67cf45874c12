#include "editor/terrain/scene_panel.h"

#include "core/terrain/formats/object_json.h"

#include <QLabel>

namespace silt::terrain {

ScenePanel::ScenePanel(TerrainToolContext &context)
    : m_context(context)
{
    auto *sizeLabel = new QLabel;
    sizeLabel->setWordWrap(true);
    addRow({"map.size"}, sizeLabel, [this, sizeLabel] {
        sizeLabel->setText(m_size);
        return true;
    });
    addHeading(tr("Weather in a run"), [] { return true; });
    addNumber({"weather.rain", tr("Rain"),
               tr("It cuts channels into slopes, and leaves fans below them.")},
              [this] { return &m_weather.rain; }, {0, 1, 0.1});
    addNumber({"weather.wind", tr("Wind"),
               tr("It builds dunes. What it blows off one side comes in on the other.")},
              [this] { return &m_weather.wind; }, {0, 1, 0.1});
    addNumber(
        {"weather.direction", tr("Wind direction"),
         tr("At 0 it blows along X, and at 90 toward the far side. The Wind tool goes by it too.")},
        [this] { return &m_weather.direction; }, {-360, 360, 15, "°"});
    addWhole({"weather.until", tr("End tick")},
             addOptional<int>(
                 {"weather.ends", tr("Ends")}, [this] { return &m_until; }, 600),
             {0, limits::lastKeyTick, 60});
    connect(this, &Form::edited, this, &ScenePanel::commit);
    connect(&context, &TerrainToolContext::designChanged, this, &ScenePanel::load);
}

void ScenePanel::load()
{
    const auto &[size, cell, materials, objects, weather] = m_context.world();
    m_size = tr("%1 × %2 columns of %L3 m, which make %L4 × %L5 m.")
                 .arg(size.width)
                 .arg(size.height)
                 .arg(cell)
                 .arg(size.width * cell)
                 .arg(size.height * cell);
    m_weather = weather;
    m_until =
        weather.until <= limits::lastKeyTick ? std::optional<int>(weather.until) : std::nullopt;
    refresh();
}

void ScenePanel::commit(const QString &rowId)
{
    m_weather.until = m_until ? *m_until : lastTick;
    if (m_weather != m_context.world().weather)
        m_context.document().changeSetup(tr("Change the Weather"),
                                         m_context.setup().withWeather(m_weather), rowId);
    load();
}

} // namespace silt::terrain
