#include "editor/terrain/controls.h"

#include "editor/widgets/option_controls.h"

#include <QSlider>

namespace silt::terrain {
namespace {

using Values = TerrainToolContext::Values;

using namespace controls;

std::vector<Alternative<std::optional<Dab::Action>>> toolList()
{
    using enum Dab::Action;
    const auto tool = [](const char *id, const QString &text, Icon icon, Qt::Key key,
                         const QString &hint) {
        return ActionSpec{QString("terrain.") + id,
                          text,
                          icon,
                          {key},
                          Tr::tr("%1 · right button orbits").arg(hint)};
    };
    return {
        {Pour, tool("pour", Tr::tr("&Pour"), Icon::Spray, Qt::Key_P,
                    Tr::tr("Hold to heap up the chosen material · Shift digs"))},
        {Dig, tool("dig", Tr::tr("&Dig"), Icon::Eraser, Qt::Key_G,
                   Tr::tr("Hold to take ground away · Shift pours"))},
        {Flatten, tool("flatten", Tr::tr("&Flatten"), Icon::Flatten, Qt::Key_F,
                       Tr::tr("Brings the ground to the height at which you press"))},
        {Smooth, tool("smooth", Tr::tr("&Smooth"), Icon::Smooth, Qt::Key_M,
                      Tr::tr("Evens out bumps and steps"))},
        {Build, tool("build", Tr::tr("Build &Rock"), Icon::Build, Qt::Key_R,
                     Tr::tr("Drag up for a pillar or an arch · Shift keeps it level"))},
        {Carve, tool("carve", Tr::tr("Carve a &Tunnel"), Icon::Tunnel, Qt::Key_T,
                     Tr::tr("Drag into a slope · Shift goes up and down instead"))},
        {Rain,
         tool("rain", Tr::tr("R&ain"), Icon::Rain, Qt::Key_N,
              Tr::tr("Hold over a loose slope to cut channels into it · rock does not wash away"))},
        {Wind,
         tool("wind", Tr::tr("&Wind"), Icon::Wind, Qt::Key_B,
              Tr::tr("Hold over sand to blow it into dunes · the Scene panel has the direction"))},
        {std::nullopt, tool("move", Tr::tr("Mo&ve Objects"), Icon::Move, Qt::Key_V,
                            Tr::tr("Drag an object, an arrow or a ring · W A S D Q E move it, "
                                   "and with Shift turn it"))}};
}

void addCutControls(TerrainToolContext &context, QMenu &menu, QToolBar &bar)
{
    constexpr int steps = 1000;
    auto *slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("terrain.cutPlace");
    slider->setAccessibleName(Tr::tr("Place of the cut"));
    slider->setToolTip(slider->accessibleName());
    slider->setRange(0, steps);
    slider->setSingleStep(steps / 100);
    slider->setPageStep(steps / 10);
    slider->setValue(steps / 2);
    slider->setFixedWidth(160);
    slider->setFocusPolicy(Qt::TabFocus);
    const auto changeCut = [&context, slider](const std::function<void(Cut &)> &edit) {
        context.change([&](Values &values) {
            Cut cut = values.look.cut.value_or(Cut());
            cut.share = static_cast<double>(slider->value()) / steps;
            edit(cut);
            values.look.cut = cut;
        });
    };
    QAction *toggle =
        createAction(&menu,
                     {"terrain.cut",
                      Tr::tr("&Cut Plane"),
                      Icon::Cut,
                      {Qt::Key_C},
                      Tr::tr("Leave out the near part of the ground, to show the strata.")},
                     [&context, changeCut] {
                         if (context.values().look.cut)
                             context.change([](Values &values) { values.look.cut.reset(); });
                         else
                             changeCut([](Cut &) {});
                     });
    toggle->setCheckable(true);
    follow(context, toggle,
           [toggle](const Values &values) { toggle->setChecked(values.look.cut.has_value()); });
    QAction *turn = createAction(
        &menu, {"terrain.turnCut", Tr::tr("T&urn the Cut"), Icon::Replace, {Qt::SHIFT | Qt::Key_C}},
        [changeCut] {
            changeCut([](Cut &cut) {
                cut.axis = cut.axis == Cut::Axis::X ? Cut::Axis::Z : Cut::Axis::X;
            });
        });
    QObject::connect(slider, &QSlider::valueChanged, &context,
                     [changeCut] { changeCut([](Cut &) {}); });
    menu.addActions({toggle, turn});
    bar.addSeparator();
    bar.addActions({toggle, turn});
    bar.addWidget(slider);
}

} // namespace

void addToolControls(TerrainToolContext &context, const EditorPlaces &places)
{
    places.toolBar.addActions(addAlternatives(context, places.toolMenu, toolList(), &Values::tool));
    addNumber(context, places.optionsBar, "terrain.radius", Tr::tr("Radius"), Dab::maxRadius,
              &Values::radius, [](const Values &values) { return values.tool.has_value(); });
    addNumber(context, places.optionsBar, "terrain.strength", Tr::tr("Strength %"), 100,
              &Values::strengthPercent,
              [](const Values &values) { return values.tool && !isBall(*values.tool); });
    addResizing(context, places.toolMenu, "terrain.", Dab::maxRadius, &Values::radius);
}

void addViewControls(TerrainToolContext &context, const EditorPlaces &places)
{
    const QList<QAction *> styles = addAlternatives<Style>(
        context, places.viewMenu,
        {{Style::Smooth, {"terrain.surface", Tr::tr("&Smooth", "surface"), {}, {Qt::Key_F5}}},
         {Style::Blocks, {"terrain.blocks", Tr::tr("&Blocks"), {}, {Qt::Key_F6}}},
         {Style::Dots, {"terrain.dots", Tr::tr("&Dots"), {}, {Qt::Key_F7}}}},
        [](Values &values) -> auto & { return values.look.style; });
    places.mainBar.addWidget(createList("terrain.view", Tr::tr("View"), styles));

    addAlternatives<int>(context, *places.viewMenu.addMenu(Tr::tr("Subdi&vision")),
                         {{0, {"terrain.subdivision0", Tr::tr("&None")}},
                          {1, {"terrain.subdivision1", Tr::tr("&Once")}},
                          {Look::maxSubdivision, {"terrain.subdivision2", Tr::tr("&Twice")}}},
                         [](Values &values) -> auto & { return values.look.subdivision; });
    places.viewMenu.addSeparator();
    addCutControls(context, places.viewMenu, places.optionsBar);
    places.viewMenu.addSeparator();
}

QString toolHintOf(const TerrainToolContext &context)
{
    const auto tools = toolList();
    return std::ranges::find(tools, context.values().tool,
                             [](const auto &each) { return each.value; })
        ->action.hint;
}

} // namespace silt::terrain
