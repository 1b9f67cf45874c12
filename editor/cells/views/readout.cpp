#include "editor/cells/views/readout.h"

#include "core/cells/design/cell_setup.h"
#include "core/io/tr.h"
#include "editor/cells/bodies/body_figures.h"
#include "editor/cells/bodies/body_owners.h"

#include <QLocale>

namespace silt::cells {

QString readoutOf(const CellSnapshot &world, Point place)
{
    const Cell cell = cellAt(world.state.tiles, place);
    const Material &material = (*world.setup.materials)[cell.material];
    const std::vector<Substance> substances = CellSetup(world.setup).substances();
    QString name = substances[indexOf(cell.material)].name.simplified();
    if (cell.isBurning())
        name = Tr::tr("%1, burning").arg(name);
    else if ((cell.marks & marks::charge) != 0)
        name = Tr::tr("%1, sparking").arg(name);
    else if (material.solution)
        name = Tr::tr("%1, %2% saturated")
                   .arg(name, QLocale().toString(100 * ((cell.marks & marks::shade) + 1)
                                                 / Solution::maxUnits));
    else if (material.clones > 0 && cell.timer != 0)
        name = Tr::tr("%1 of %2").arg(name, substances[cell.timer].name.simplified());

    const QLocale locale;
    const Room *room = world.state.rooms && material.phase == Phase::Gas
                           ? world.state.rooms->find(place)
                           : nullptr;
    const Warmth warmth = room && cell.isEmpty() ? qRound(room->warmth) : cell.warmth();
    QStringList parts{name, Tr::tr("%1 °C").arg(locale.toString(
                                world.setup.settings.temperatureOf(warmth), 'f', 1))};
    if (const BodyId id = bodyAt(world.state, place); id != BodyId::None) {
        const auto [mass, speed, spin] = figuresOf((*world.state.bodies)[id], world.setup.settings);
        parts << Tr::tr("body of %1").arg(mass) << speed << spin;
    }
    if (room)
        parts << Tr::tr("closed room at %1 atm").arg(locale.toString(room->pressure, 'f', 2))
              << Tr::tr("%1% of its oxygen left").arg(locale.toString(qRound(100 * room->oxygen)));
    if (const Airflow *air = world.state.air.get(); air && material.phase == Phase::Gas) {
        const Point wind = air->velocityAt(place);
        const auto scaled = [&](double value) {
            return locale.toString(qRound(100 * value / Airflow::unit) / 100.0, 'f', 2);
        };
        parts << Tr::tr("%1 cells/tick").arg(scaled(std::hypot(wind.x, wind.y)))
              << Tr::tr("pressure %1").arg(scaled(air->pressureAt(place)));
    }
    return parts.join(" · ");
}

} // namespace silt::cells
