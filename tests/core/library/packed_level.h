#pragma once

#include "app/library/silt.h"
#include "tests/support/scenes.h"

namespace silt::test {

/// A design that has been packed and loaded by the C library. A call that fails ends the test.
class PackedLevel
{
public:
    explicit PackedLevel(const Design &design, int threads = 1);

    silt_level *get() const { return m_level.get(); }

    /// Returns what happened, as "on Lever" or "won".
    QStringList step(int ticks, const silt_input &input = {});
    void paint(silt_box box, std::string_view id, std::uint32_t replaces = SILT_PHASE_EMPTY,
               const std::uint8_t *mask = nullptr);
    QByteArray save();
    void restore(const QByteArray &state);

    silt_info info() const;
    Hash hash() const;
    silt_cell cell(int x, int y) const;
    /// Returns the first letter of each cell's material, or a dot. A slash separates the rows.
    QString sketch(silt_box box) const;
    silt_hit ray(silt_vector from, silt_vector to, std::uint32_t phases = SILT_PHASE_FIXED) const;
    QImage picture(silt_box box) const;

    silt_material material(int index) const { return item(silt_get_material, index); }
    silt_body body(int index) const { return item(silt_get_body, index); }
    silt_object object(int index) const { return item(silt_get_object, index); }
    silt_probe probe(int index) const { return item(silt_get_probe, index); }
    silt_goal goal(int index) const { return item(silt_get_goal, index); }
    int numberOf(std::string_view id) const;

private:
    template<typename Item>
    Item item(bool (*read)(const silt_level *, std::int32_t, Item *, silt_error *), int index) const
    {
        Item result{};
        check(read(get(), index, &result, &m_error));
        return result;
    }
    void check(bool hasSucceeded) const;
    QString textOf(const silt_event &event) const;

    mutable silt_error m_error{};
    std::unique_ptr<silt_level, decltype(&silt_free)> m_level{nullptr, silt_free};
};

} // namespace silt::test
