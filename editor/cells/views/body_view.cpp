#include "editor/cells/views/body_view.h"

#include "core/cells/render/appearance.h"
#include "core/io/tr.h"
#include "editor/cells/bodies/body_figures.h"
#include "editor/cells/bodies/body_owners.h"
#include "editor/cells/views/joint_marks.h"
#include "editor/cells/views/shade.h"
#include "editor/widgets/swatch.h"

namespace silt::cells {
namespace {

constexpr Rgb anchorColour{66, 70, 84};
constexpr Rgb fixedColour{142, 142, 146};
constexpr Rgb holdColour{240, 244, 250};

/// The hues run from green to purple, which leaves the warm ones to the contacts.
Rgb colourOfBody(BodyId id, bool isAsleep)
{
    constexpr double goldenShare = 0.618034;
    const double share = std::fmod(static_cast<double>(indexOf(id)) * goldenShare, 1);
    const Rgb colour = Rgb::unpack(QColor::fromHsv(95 + qRound(215 * share), 165, 225).rgb());
    return isAsleep ? blend(colour, background, 125) : colour;
}

void shadeSolids(const CellSnapshot &world, const FlatCamera &camera, QPainter &painter)
{
    std::array<QRgb, materialIdCount> ofMaterial{};
    ofMaterial.fill(background.packed(175));
    for (const MaterialId id : world.setup.materials->ids()) {
        if (const Material &material = (*world.setup.materials)[id]; material.phase == Phase::Fixed)
            ofMaterial[indexOf(id)] = (material.isAnchor() ? anchorColour : fixedColour).packed();
    }
    std::vector<QRgb> ofBody(1);
    for (const RigidBody &body :
         world.state.bodies ? world.state.bodies->list : std::span<const RigidBody>())
        ofBody.push_back(
            colourOfBody(static_cast<BodyId>(ofBody.size()), body.rest.isAsleep).packed());
    const QRect shown = camera.visibleCells();
    const BodyOwners owners(world.state, {{shown.x(), shown.y()}, {shown.width(), shown.height()}});
    shade(camera, painter, [&](Point place) {
        const BodyId owner = owners.at(place);
        return owner != BodyId::None
                   ? ofBody[indexOf(owner)]
                   : ofMaterial[indexOf(cellAt(world.state.tiles, place).material)];
    });
}

/// Joins the centre of mass of each body to the contacts and joints that hold it.
void drawHolds(const Bodies &bodies, const FlatCamera &camera, QPainter &painter)
{
    QList<QLineF> lines;
    const auto link = [&](BodyId id, Vector place) {
        if (bodies.contains(id))
            lines << QLineF(pixelAt(camera, bodies[id].pose.position), pixelAt(camera, place));
    };
    for (const Contact &contact : bodies.contacts) {
        link(contact.first, contact.point);
        link(contact.second, contact.point);
    }
    for (const Joint &joint : bodies.joints) {
        for (const Attachment &end : joint.ends)
            link(end.body, bodies.placeOf(end));
    }
    QPolygonF centres;
    for (const BodyId id : bodies.ids())
        centres << pixelAt(camera, bodies[id].pose.position);
    const double ratio = painter.device()->devicePixelRatioF();
    painter.setPen(QPen(QColor::fromRgba(holdColour.packed(170)), ratio));
    painter.drawLines(lines);
    painter.setPen(QPen(toQColor(holdColour), 4 * ratio, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(centres);
}

/// Loads differ by many powers of ten, so the size of a mark goes by the logarithm.
void drawContacts(const CellSnapshot &world, const Scale &loads, const FlatCamera &camera,
                  QPainter &painter)
{
    // Marks of one size are drawn together, as OpenGL takes a call for each change of pen.
    constexpr int sizeCount = 10;
    constexpr double decadesPerSize = 0.5;
    const double ratio = painter.device()->devicePixelRatioF();
    const auto pixelsOf = [=](int size) { return ratio * (1 + size * decadesPerSize); };
    std::array<QPolygonF, sizeCount> points;
    std::array<QList<QLineF>, sizeCount> normals;
    for (const Contact &contact : world.state.bodies->contacts) {
        const double decades = std::log10(std::max(1.0, newtonsAt(contact, world.setup.settings)));
        const int size = std::min(qRound(decades / decadesPerSize), sizeCount - 1);
        const QPointF point = pixelAt(camera, contact.point);
        const Vector normal = contact.normal * 4.5 * pixelsOf(size);
        points[size] << point;
        normals[size] << QLineF(point, point + QPointF(normal.x, normal.y));
    }
    for (int size = 0; size < sizeCount; ++size) {
        const QColor colour = toQColor(loads.colourOf(std::pow(10, size * decadesPerSize)));
        painter.setPen(QPen(colour, 1.5 * ratio));
        painter.drawLines(normals[size]);
        painter.setPen(QPen(colour, 2 * pixelsOf(size), Qt::SolidLine, Qt::RoundCap));
        painter.drawPoints(points[size]);
    }
}

} // namespace

std::vector<Scale> drawBodies(const CellSnapshot &world, const FlatCamera &camera,
                              QPainter &painter)
{
    const Scale solids{.title = Tr::tr("Solids, and what holds them"),
                       .stops = {{0, anchorColour, Tr::tr("Anchor")},
                                 {1, fixedColour, Tr::tr("Fixed", "a solid that is no body")},
                                 {2, colourOfBody(BodyId{1}, false), Tr::tr("Body")},
                                 {3, colourOfBody(BodyId{1}, true), Tr::tr("Asleep")},
                                 {4, holdColour, Tr::tr("Held at")}},
                       .isStepped = true};
    const Scale loads{Tr::tr("Load at a contact (N)"),
                      {{1, {255, 250, 190}},
                       {10, {255, 226, 80}},
                       {100, {255, 160, 40}},
                       {1000, {255, 84, 40}},
                       {10'000, {225, 20, 50}}}};
    shadeSolids(world, camera, painter);
    if (world.state.bodies) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        drawHolds(*world.state.bodies, camera, painter);
        drawContacts(world, loads, camera, painter);
        painter.restore();
    }
    return {solids, loads};
}

} // namespace silt::cells
