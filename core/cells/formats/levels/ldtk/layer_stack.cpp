#include "core/cells/formats/levels/ldtk/layer_stack.h"

#include "core/cells/formats/picture_import.h"

namespace silt::cells::ldtk {

LayerStack::LayerStack(Size size, Tinted tinted)
    : m_area{{}, size}
    , m_tinted(tinted)
    , m_surface(size.area())
{
}

void LayerStack::addCells(Layer layer, MaterialsPointer materials)
{
    m_materials = std::move(materials);
    if (layer.isVisible) {
        CellLayer::of(*layer.content).forEachInk([&](Point place, MaterialId ink) {
            m_surface[m_area.indexOf(place)] =
                takesTint(ink) ? Surface{(*m_materials)[ink].colours.front(), true} : Surface();
        });
    }
    m_cells.push_back(std::move(layer));
}

bool LayerStack::addPicture(Layer layer, QImage picture, const MaterialsPointer &materials)
{
    picture.convertTo(QImage::Format_ARGB32);
    if (picture.isNull())
        throw std::bad_alloc();
    const Backdrop backdrop = layer.backdrop.value_or(Backdrop());
    const bool hasTints =
        layer.isVisible && backdrop.parallax == 1 && takeTintsFrom(picture, backdrop.opacity);
    const std::span pixels(reinterpret_cast<const QRgb *>(picture.constBits()), m_surface.size());
    if (std::ranges::any_of(pixels, [](QRgb pixel) { return qAlpha(pixel) > 0; })) {
        layer.content = backdropOf(picture, {m_area.size, materials});
        m_backdrops.push_back(std::move(layer));
    }
    return hasTints;
}

std::vector<Layer> LayerStack::finish()
{
    std::vector<Layer> layers = m_backdrops;
    for (Layer layer : m_cells) {
        const CellLayer &plain = CellLayer::of(*layer.content);
        if (layer.isVisible)
            layer.content = CellLayer::generate(m_area.size, [&](Point place) {
                LayerCell cell = plain.at(place);
                const Surface &surface = m_surface[m_area.indexOf(place)];
                if (cell.ink && surface.isTinted && takesTint(*cell.ink))
                    cell.tint = surface.colour;
                return cell;
            });
        layers.push_back(std::move(layer));
    }
    return layers;
}

bool LayerStack::takesTint(MaterialId id) const
{
    if (id == MaterialId::Empty)
        return false;
    const Phase phase = (*m_materials)[id].phase;
    return m_tinted == Tinted::Everything || (phase != Phase::Liquid && phase != Phase::Gas);
}

bool LayerStack::takeTintsFrom(QImage &picture, double opacity)
{
    bool hasAny = false;
    auto *pixel = reinterpret_cast<QRgb *>(picture.bits());
    for (Surface &surface : m_surface) {
        if (const int share = qRound(qAlpha(*pixel) * opacity); share > 0 && surface.takesTint) {
            surface.colour = blend(surface.colour, Rgb::unpack(std::exchange(*pixel, 0)), share);
            surface.isTinted = hasAny = true;
        }
        ++pixel;
    }
    return hasAny;
}

} // namespace silt::cells::ldtk
