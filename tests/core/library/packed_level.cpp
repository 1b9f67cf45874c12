#include "tests/core/library/packed_level.h"

#include "core/publish/pack_file.h"

namespace silt::test {

PackedLevel::PackedLevel(const Design &design, int threads)
{
    const QByteArray pack = packFileOf(design);
    m_level.reset(silt_load(pack.data(), pack.size(), threads, &m_error));
    check(m_level != nullptr);
}

QStringList PackedLevel::step(int ticks, const silt_input &input)
{
    QStringList happened;
    for (; ticks > 0; --ticks) {
        check(silt_step(get(), &input, &m_error));
        std::size_t count = 0;
        const silt_event *events = silt_get_events(get(), &count, &m_error);
        check(events != nullptr);
        for (const silt_event &event : std::span(events, count))
            happened.append(textOf(event));
    }
    return happened;
}

void PackedLevel::paint(silt_box box, std::string_view id, std::uint32_t replaces,
                        const std::uint8_t *mask)
{
    check(silt_paint(get(), box, mask, numberOf(id), replaces, &m_error));
}

QByteArray PackedLevel::save()
{
    std::size_t size = 0;
    const void *bytes = silt_save(get(), &size, &m_error);
    check(bytes != nullptr);
    return {static_cast<const char *>(bytes), static_cast<qsizetype>(size)};
}

void PackedLevel::restore(const QByteArray &state)
{
    check(silt_restore(get(), state.data(), state.size(), &m_error));
}

silt_info PackedLevel::info() const
{
    silt_info info{};
    check(silt_get_info(get(), &info, &m_error));
    return info;
}

Hash PackedLevel::hash() const
{
    std::uint64_t hash = 0;
    check(silt_get_hash(get(), &hash, &m_error));
    return Hash{hash};
}

silt_cell PackedLevel::cell(int x, int y) const
{
    silt_cell cell{};
    check(silt_read_cells(get(), {x, y, 1, 1}, &cell, &m_error));
    return cell;
}

QString PackedLevel::sketch(silt_box box) const
{
    std::vector<silt_cell> cells(static_cast<std::size_t>(box.width) * box.height);
    check(silt_read_cells(get(), box, cells.data(), &m_error));
    QString sketch;
    for (int index = 0; const silt_cell &each : cells) {
        if (index++ % box.width == 0 && !sketch.isEmpty())
            sketch += '/';
        sketch += each.material == 0 ? '.' : material(each.material).id[0];
    }
    return sketch;
}

silt_hit PackedLevel::ray(silt_vector from, silt_vector to, std::uint32_t phases) const
{
    silt_hit hit{};
    check(silt_cast_ray(get(), from, to, phases, &hit, &m_error));
    return hit;
}

QImage PackedLevel::picture(silt_box box) const
{
    QImage picture(box.width, box.height, QImage::Format_RGBA8888);
    check(silt_draw(get(), box, picture.bits(), picture.bytesPerLine(), &m_error));
    return picture;
}

int PackedLevel::numberOf(std::string_view id) const
{
    int index = 0;
    while (material(index).id != id)
        ++index;
    return index;
}

void PackedLevel::check(bool hasSucceeded) const
{
    if (!hasSucceeded)
        throw std::runtime_error(m_error.message);
}

QString PackedLevel::textOf(const silt_event &event) const
{
    switch (event.kind) {
    case SILT_EVENT_CAME_ON:
        return QString("on ") + object(event.index).name;
    case SILT_EVENT_WENT_OFF:
        return QString("off ") + object(event.index).name;
    case SILT_EVENT_GOAL_MET:
        return QString("met ") + goal(event.index).name;
    case SILT_EVENT_GOAL_FAILED:
        return QString("failed ") + goal(event.index).name;
    case SILT_EVENT_WON:
        return "won";
    case SILT_EVENT_LOST:
        return "lost";
    }
    return "unknown";
}

} // namespace silt::test
